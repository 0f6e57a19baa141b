// Reads the values of `--bot`: a built-in bot's name, a module's path, or `exec:` and a command.
// Each may have `NAME=` before it.

import type { Bot } from '@games/kernel/contract';
import { InputError } from '../errors.ts';
import type { GamePlugin } from '../games/plugin.ts';
import { findName, quote } from '../io/text.ts';
import { isStored } from '../io/write.ts';
import { findScripts, hashFiles, JAVASCRIPT, withImports } from './files.ts';

const PROGRAM_PREFIX = /^exec:/i;
/** A name has no colon or slash, so the `=` in a command or a folder does not make one. */
const NAMED = /^([^=:/\\]*)=(.*)$/s;
const MAX_NAME_LENGTH = 60;

export interface BotSource {
  kind: 'built-in' | 'module' | 'program';
  /** What results call it: the name that it was given, or else its `target`. */
  name: string;
  /** A built-in bot's own name, a module's path, or a program's command with `exec:` before it. */
  target: string;
  /** A module's file, or those that a program's command names. */
  scripts: string[];
  /** The scripts, and then all that they import. */
  files: string[];
  /** The hash of those files, or a built-in bot's version from `v2` on. */
  revision: string | undefined;
  /** For an entry that has a folder to itself, which may also hold its data. */
  folder?: string;
}

export interface GivenBot {
  name?: string;
  target: string;
  folder?: string;
}

/** One bot for each of `seats`, from one for all of them, for each, or for each of their `teams`. */
export async function findBots(
  plugin: GamePlugin,
  given: readonly string[],
  seats: number,
  teams: readonly number[] = [],
): Promise<BotSource[]> {
  const numbers = [...new Set(teams)].sort();
  if (![1, seats, numbers.length].includes(given.length)) {
    const byTeam = teams.length > 0 ? `, or once for each of the ${numbers.length} teams` : '';
    const allowed = seats > 1 ? `once, or once for each of the ${seats} seats${byTeam}` : 'once';
    throw new InputError(`--bot must be given ${allowed}, got it ${given.length} times`);
  }
  const bots = await Promise.all(given.map((text) => findBot(plugin, parseBot(text))));
  for (const bot of bots) {
    const other = bots.find(({ name, target }) => name === bot.name && target !== bot.target);
    if (other) throw nameClash(bot, other);
  }
  if (bots.length === seats) return bots;
  if (bots.length === 1) return Array(seats).fill(bots[0]);
  return teams.map((team) => bots[numbers.indexOf(team)] as BotSource);
}

export function parseBot(text: string): GivenBot {
  const [, name, target] = NAMED.exec(text) ?? [];
  const isPath = (): boolean => JAVASCRIPT.test(text) && isStored(text);
  if (name === undefined || target === undefined || isPath()) return { target: text };
  if (name.trim() === '' || name.length > MAX_NAME_LENGTH) {
    const rule = `from 1 to ${MAX_NAME_LENGTH} characters`;
    throw new InputError(`the name in --bot NAME=BOT must have ${rule}, got ${quote(name)}`);
  }
  return { name: name.trim(), target: target.trim() };
}

export function nameClash(a: BotSource, b: BotSource): InputError {
  const both = `${quote(a.target)} and ${quote(b.target)}`;
  return new InputError(
    `two bots are named ${quote(a.name)}: ${both}; give one another name with --bot NAME=BOT`,
  );
}

export async function findBot(
  plugin: GamePlugin,
  { name, target, folder }: GivenBot,
): Promise<BotSource> {
  const found = await findTarget(plugin, target);
  return { ...found, name: name ?? found.target, folder };
}

async function findTarget(plugin: GamePlugin, given: string): Promise<Omit<BotSource, 'name'>> {
  if (isProgram(given)) {
    const command = commandOf(given);
    if (command === '') throw new InputError('--bot exec: needs a command after the colon');
    return fromFiles('program', `exec:${command}`, await findScripts(command));
  }
  if (JAVASCRIPT.test(given)) return fromFiles('module', given, [given]);

  const names = Object.keys(await plugin.loadBots());
  const name = findName(names, given);
  if (!name) {
    const allowed = `one of ${names.join(', ')}, a .js or .ts file, or exec:COMMAND`;
    const hint = /\.py$/i.test(given)
      ? `; for Python, write ${quote(`exec:python3 ${given}`)}`
      : '';
    throw new InputError(`--bot must be ${allowed}, got ${quote(given)}${hint}`);
  }
  const version = plugin.botVersions?.[name] ?? 1;
  const revision = version > 1 ? `v${version}` : undefined;
  return { kind: 'built-in', target: name, scripts: [], files: [], revision };
}

function fromFiles(
  kind: BotSource['kind'],
  target: string,
  scripts: string[],
): Omit<BotSource, 'name'> {
  const files = withImports(scripts);
  const revision = files.length > 0 ? hashFiles(files) : undefined;
  return { kind, target, scripts, files, revision };
}

/** The `sources` of a header. A name hides what the bot is, so a named bot's has its target too. */
export function listSources(bots: readonly BotSource[]): Record<string, string> {
  const sources = bots.map(({ name, target, revision }) => {
    return [name, [revision, name !== target && target].filter(Boolean).join(' ')];
  });
  return Object.fromEntries(sources.filter(([, source]) => source !== ''));
}

export function isProgram(target: string): boolean {
  return PROGRAM_PREFIX.test(target);
}

export function commandOf(target: string): string {
  return target.replace(PROGRAM_PREFIX, '').trim();
}

/** A bot is loaded again after a failure, and by then the user may have edited it. */
export function checkIsUnchanged({ name, files, revision }: BotSource): void {
  if (files.length === 0 || hashFiles(files) === revision) return;
  throw new InputError(`${name} was changed during the run; undo the change, and use --resume`);
}

export async function loadBuiltIn(plugin: GamePlugin, name: string): Promise<Bot> {
  return (await plugin.loadBots())[name] as Bot;
}
