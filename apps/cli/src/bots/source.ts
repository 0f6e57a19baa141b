import { createHash } from 'node:crypto';
import type { Bot } from '../contract.ts';
import { InputError } from '../errors.ts';
import type { GamePlugin } from '../games/plugin.ts';
import { findName } from '../io/names.ts';
import { readText } from '../io/read.ts';
import { quote } from '../io/text.ts';

/** Where a bot comes from. `name` is what results call it. */
export type BotSource = { name: string } & (
  | { kind: 'built-in' }
  | { kind: 'module'; hash: string }
  | { kind: 'program'; command: string }
);

const PROGRAM_PREFIX = /^exec:/i;
const MODULE_SUFFIX = /\.[cm]?[jt]s$/i;

/** Reads what was given to `--bot`. */
async function findBot(plugin: GamePlugin, given: string): Promise<BotSource> {
  if (PROGRAM_PREFIX.test(given)) {
    const command = given.replace(PROGRAM_PREFIX, '').trim();
    if (command === '') throw new InputError('--bot exec: needs a command after the colon');
    return { kind: 'program', name: `exec:${command}`, command };
  }
  if (MODULE_SUFFIX.test(given)) {
    const hash = createHash('sha256').update(readText(given)).digest('hex').slice(0, 12);
    return { kind: 'module', name: given, hash };
  }
  const names = Object.keys(await plugin.loadBots());
  const name = findName(names, given);
  if (name) return { kind: 'built-in', name };
  const allowed = `one of ${names.join(', ')}, a .js or .ts file, or exec:COMMAND`;
  throw new InputError(`--bot must be ${allowed}, got ${quote(given)}`);
}

/** One bot for each of `seats`, from one for all of them or one for each. */
export async function findBots(
  plugin: GamePlugin,
  given: readonly string[],
  seats: number,
): Promise<BotSource[]> {
  if (given.length !== 1 && given.length !== seats) {
    const allowed = seats > 1 ? `once, or once for each of the ${seats} seats` : 'once';
    throw new InputError(`--bot must be given ${allowed}, got it ${given.length} times`);
  }
  const bots = await Promise.all(given.map((name) => findBot(plugin, name)));
  return Array.from({ length: seats }, (_, seat) => bots[seat % bots.length] as BotSource);
}

export async function loadBuiltIn(plugin: GamePlugin, name: string): Promise<Bot> {
  return (await plugin.loadBots())[name] as Bot;
}
