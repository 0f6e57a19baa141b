// The manual's code blocks, as a reader would follow them. checks/src/docs.full.test.ts has those in `ts`.

import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { REPOSITORY } from './cli.fixture.ts';
import { isUsable, shellbox, TOOLS } from './tools.fixture.ts';

const list = (folder, recursive = false) =>
  readdirSync(join(REPOSITORY, folder), { recursive }).map((name) => `${folder}/${name}`);

export const PAGES = [
  'README.md',
  ...list('docs', true).filter((page) => page.endsWith('.md')),
  ...['apps', 'packages'].flatMap((folder) => list(folder)).map((folder) => `${folder}/README.md`),
].filter((page) => existsSync(join(REPOSITORY, page)));

export const readPage = (page) => readFileSync(join(REPOSITORY, page), 'utf8');

export const readReference = () => list('docs/reference').map(readPage).join('\n');

const GAMES_COMMAND = /(^|[$|;&] |parallel |npx |pnpm )games [a-z-]/m;
const FILE_NAME = /^(?:\/\/|#) (\S+\.\w+)\n/;
/** These install, build, test or serve the checkout, which is not the command line's to prove. */
const TOOLCHAIN_LINE = /^(\w+=\S+ )*(npm|npx|pnpm|games-server|cd|git) |^#|^$/;
const NOT_FOR_THE_SHELL = ['ts', 'nginx', 'json', 'text', 'mermaid'];
/** These need the Python package. packages/python/src/wheel.full.test.ts runs its examples. */
const NEEDS_GAMES_ENV = /games_env|examples\/python\/|^pip /m;

/** Each is a `file` to save, `commands` to run, something `elsewhere` tested or no code, or `unrun`. */
export function parseBlocks(markdown) {
  const blocks = [...markdown.matchAll(/^ *```(\w*)\n(.*?)^ *```/gms)].map(([, language, text]) => {
    const file = FILE_NAME.exec(text)?.[1];
    return {
      language,
      text,
      file,
      isCommands: !file && language !== 'ts' && GAMES_COMMAND.test(text),
    };
  });
  return blocks.map(({ isCommands, ...block }, at) => {
    const { language, text, file } = block;
    const isUsed =
      file && blocks.slice(at).some((next) => next.isCommands && next.text.includes(file));
    const isToolchain =
      language === 'sh' && text.split('\n').every((line) => TOOLCHAIN_LINE.test(line));
    if (NEEDS_GAMES_ENV.test(text)) return { ...block, kind: 'elsewhere' };
    if (isCommands) return { ...block, kind: 'commands' };
    if (isUsed) return { ...block, kind: 'file' };
    return {
      ...block,
      kind: isToolchain || NOT_FOR_THE_SHELL.includes(language) ? 'elsewhere' : 'unrun',
    };
  });
}

const MISSING_TOOLS = Object.keys(TOOLS).filter((tool) => !isUsable(tool));

/** Runs a page in a folder that has `files`, and the checkout's examples and scenarios. */
export async function follow(markdown, files) {
  const box = shellbox(files);
  for (const name of ['examples', 'scenarios']) symlinkSync(join(REPOSITORY, name), box.path(name));
  for (const { kind, language, text, file } of parseBlocks(markdown)) {
    if (kind === 'file') box.write(file, text);
    // `needing` tells of a missing tool, and fails in CI.
    if (kind !== 'commands' || MISSING_TOOLS.some((tool) => text.includes(tool))) continue;
    const script = text.replace(/(npx|pnpm) games/g, 'games');
    if (language === 'console') await checkSession(box, script);
    else await checkScript(box, script);
  }
  return box;
}

/** What a `console` block shows must be what is printed. A first line of `…` stands for any lines. */
async function checkSession(box, text) {
  const steps = [...text.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)];
  expect(steps.map(([whole]) => whole).join('')).toBe(text);
  for (const [, command, output] of steps) {
    const { stdout, stderr } = await box.sh(command);
    const shown = output.startsWith('…\n')
      ? `…\n${stdout.slice(stdout.length - output.length + 2)}`
      : stdout;
    expect({ command, shown, stderr }).toEqual({ command, shown: output, stderr: '' });
  }
}

/** Any other block must succeed, with few games. Beside `$` prompts, its output only illustrates. */
async function checkScript(box, text) {
  const commands = text.match(/(?<=^\$ ).*/gm)?.join('\n') ?? text;
  const script = commands.replace(/--(games|count|rounds) \S+/g, '--$1 4');
  expect({ script, ...(await box.sh(script)) }).toMatchObject({ script, status: 0, stderr: '' });
}
