// Finds the files that a user's bot is made of, and hashes them, so that an edit can be noticed.
// Imports are found by scanning the text, without running it. An extra file does little harm.

import { createHash } from 'node:crypto';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readText } from '../io/read.ts';
import { withFile } from '../io/system.ts';
import { createJiti } from './jiti.ts';

export const JAVASCRIPT = /\.[cm]?[jt]s$/i;
const SCRIPT = /\.([cm]?[jt]s|py|rb|pl|php|lua|r|jl|sh|bat|cmd|ps1|go|java|kts|exs|hs|swift)$/i;
const COMPILED = /\.(exe|dll|jar|wasm|pyz)$/i;
const JAVASCRIPT_IMPORT = /\b(?:from|import|require)[\s(]*['"`]([^'"`\n]+)['"`]/g;
const PYTHON_IMPORT = /^[ \t]*(?:from +([\w.]+) +)?import +(\([^)]*|.*)/gm;

/** Hashes contents only, so the same bot has the same hash in any folder and on any machine. */
export function hashFiles(files: readonly string[]): string {
  const hash = createHash('sha256');
  for (const [at, file] of files.entries()) {
    if (at > 0) hash.update('\0');
    hash.update(SCRIPT.test(file) ? readText(file) : withFile(file, () => readFileSync(file)));
  }
  return hash.digest('hex').slice(0, 12);
}

/** `scripts`, and then all that they import. Of an installed package, only its entry file counts. */
export function withImports(scripts: readonly string[]): string[] {
  const files = new Set(scripts);
  for (const file of files) {
    if (!scripts.includes(file) && file.split(sep).includes('node_modules')) continue;
    const imports = JAVASCRIPT.test(file) ? findJavaScriptImports(file) : [];
    if (file.endsWith('.py')) imports.push(...findPythonImports(file, scripts.map(dirname)));
    for (const imported of imports) files.add(imported);
  }
  return [...files];
}

/**
 * The scripts that a shell command names or, if there are none, the executables. So an interpreter
 * is left out, and so is a file that the bot writes to, such as a log.
 */
export async function findScripts(command: string): Promise<string[]> {
  const { parse } = await import('shell-quote');
  const words = parse(command, process.env, { escape: sep === '/' ? '\\' : '^' });
  const paths: string[] = [];
  let folder = resolve();
  for (const [at, word] of words.entries()) {
    if (typeof word !== 'string') continue;
    const path = resolve(folder, word.replace(/^~(?=\/)/, process.env.HOME ?? '~'));
    if (words[at - 1] === 'cd') folder = path;
    else paths.push(...(words[at - 1] === '-m' ? pythonFiles(folder, word) : [path]));
  }
  const files = paths.filter(isFile);
  const scripts = files.filter((file) => SCRIPT.test(file) || COMPILED.test(file));
  return scripts.length > 0 ? scripts : files.filter((file) => statSync(file).mode & 0o111);
}

function findJavaScriptImports(file: string): string[] {
  const names = [...readText(file).matchAll(JAVASCRIPT_IMPORT)]
    .map(([, name = '']) => name)
    // An engine's files change with every release, while its rules have a version of their own.
    .filter((name) => !isBuiltin(name) && !name.startsWith('@games/'));
  // Most imports are exact paths, and those need no resolver, which is slow to load.
  const paths = names.map((name) => resolve(dirname(file), name));
  if (names.every((name) => name.startsWith('.')) && paths.every(isFile)) {
    return paths.map((path) => realpathSync(path));
  }
  const jiti = createJiti(resolve(file));
  return names
    .map((name) => jiti.esmResolve(name, { try: true }))
    .flatMap((url) => (url?.startsWith('file:') ? fileURLToPath(url) : []))
    .filter(isFile);
}

function findPythonImports(file: string, roots: readonly string[]): string[] {
  const names = [...readText(file).matchAll(PYTHON_IMPORT)].flatMap(([, from = '', list = '']) => [
    from,
    ...(list.match(/[\w.]+/g) ?? []).map((name) => `${from}.${name}`),
  ]);
  return [dirname(file), ...roots]
    .flatMap((folder) => names.flatMap((name) => pythonFiles(folder, name)))
    .filter(isFile);
}

function pythonFiles(folder: string, module: string): string[] {
  const path = join(folder, ...module.split('.'));
  return [`${path}.py`, join(path, '__init__.py'), join(path, '__main__.py')];
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    // A word of a command may be anything, such as a whole script after `-c`.
    return false;
  }
}
