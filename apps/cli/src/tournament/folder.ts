// `--bots DIR`: finds the entries in a folder. Each is a file, or a folder with a main file.

import { readdirSync, statSync } from 'node:fs';
import { extname, join, parse } from 'node:path';
import { quote as quoteForShell } from 'shell-quote';
import { JAVASCRIPT } from '../bots/files.ts';
import type { GivenBot } from '../bots/source.ts';
import { warn } from '../io/output.ts';
import { withFile } from '../io/system.ts';
import { isFolder, isStored } from '../io/write.ts';

/** Hidden files, helpers and what tools leave behind. */
const IGNORED = /^[._]|^node_modules$|^package(-lock)?\.json$|\.(md|txt|d\.ts)$/i;
const MAIN_NAMES = ['run', 'bot', 'main', 'index'];
const KINDS = 'a .js, .ts, .py or .sh file, or an executable';

/** In the order of their names, which is the same on every machine. */
export function listEntries(folder: string): GivenBot[] {
  return list(folder).flatMap((path): GivenBot | [] => {
    const { base, name } = parse(path);
    const target = isFolder(path) ? findMain(path) : targetOf(path);
    if (target) return isFolder(path) ? { name: base, target, folder: path } : { name, target };
    const wanted = isFolder(path)
      ? `it needs one main file, such as bot.py: ${KINDS}`
      : `it is not ${KINDS}`;
    warn(`warning: ${path} is left out, since ${wanted}`);
    return [];
  });
}

function list(folder: string): string[] {
  return withFile(folder, () => readdirSync(folder))
    .filter((name) => !IGNORED.test(name))
    .sort()
    .map((name) => join(folder, name));
}

function findMain(folder: string): string | undefined {
  const runnable = list(folder).filter(targetOf);
  const named = MAIN_NAMES.map((name) =>
    runnable.filter((path) => parse(path).name.toLowerCase() === name),
  );
  const [main, ...others] = named.find(({ length }) => length > 0) ?? runnable;
  return main && others.length === 0 ? targetOf(main) : undefined;
}

/** What `--bot` would be given to run a file. */
function targetOf(path: string): string | undefined {
  if (!isStored(path)) return undefined;
  if (JAVASCRIPT.test(path)) return path;
  // Without a folder in front, the shell would search PATH, and an interpreter might see a flag.
  const word = quoteForShell([path.includes('/') ? path : `./${path}`]);
  const extension = extname(path).toLowerCase();
  const isExecutable = (statSync(path).mode & 0o111) !== 0;
  if (extension === '.py') return `exec:python3 ${word}`;
  if (extension === '.sh' && !isExecutable) return `exec:sh ${word}`;
  return isExecutable && ['', '.sh', '.exe'].includes(extension) ? `exec:${word}` : undefined;
}
