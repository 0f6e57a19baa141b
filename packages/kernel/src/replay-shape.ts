// What can be checked of a replay without playing it.

import type { Checkpoint, GameTypes, ReplayLimits } from './contract.ts';
import type { Engine } from './engine.ts';
import { GameError, mustBe, quote } from './error.ts';
import { countSteps } from './moves.ts';
import {
  findUnknownKey,
  isIntegerIn,
  isRecord,
  readInteger,
  readRecord,
  type Unchecked,
} from './options.ts';
import { parseJson, tooLarge } from './replay-text.ts';

export const REPLAY_FORMAT = 1;

const DEFAULT_LIMITS = { maxBytes: 64 * 2 ** 20, maxSteps: 6_000_000 };
const KEYS = [
  'format',
  'game',
  'rules',
  'seed',
  'config',
  'moves',
  'checkpoints',
  'result',
  'meta',
];

/** A replay of the right shape, game and size, whose moves are yet to be played. */
export interface UnplayedReplay<T extends GameTypes> {
  config: T['config'];
  moves: readonly unknown[];
  steps: number;
  checkpoints: readonly Checkpoint[];
  result: Unchecked | null;
  meta: Unchecked;
}

export function parseReplay<T extends GameTypes>(
  engine: Engine<T>,
  source: unknown,
  limits?: ReplayLimits,
): UnplayedReplay<T> {
  const maxSteps = readLimit(limits, 'maxSteps');
  const maxBytes = readLimit(limits, 'maxBytes');
  const maxValues = 2 * Math.max(maxSteps, DEFAULT_LIMITS.maxSteps);
  const replay =
    typeof source === 'string' ? parseJson(source, { maxBytes, maxSteps, maxValues }) : source;
  if (!isRecord(replay)) throw badField('a replay', 'an object or its JSON text', replay);

  checkVersion('format', replay.format, REPLAY_FORMAT);
  if (replay.game !== engine.name) throw badField('game', quote(engine.name), replay.game);
  checkVersion('rules', replay.rules, engine.rules);
  const unknownKey = findUnknownKey('the replay', replay, KEYS);
  if (unknownKey) throw new GameError('bad-replay', unknownKey);

  const { moves, checkpoints, result, meta } = replay;
  if (!Array.isArray(moves)) throw badField('moves', 'a list', moves);
  const steps = countSteps(moves, engine.timed, maxSteps);
  if (steps > maxSteps) throw tooLarge(maxSteps, 'steps');
  if (!Array.isArray(checkpoints)) throw badField('checkpoints', 'a list', checkpoints);
  const odd = checkpoints.findIndex((checkpoint) => !isCheckpoint(checkpoint));
  if (odd >= 0) throw badField(`checkpoints[${odd}]`, '{ step, digest }', checkpoints[odd]);
  if (result !== null && !isRecord(result)) throw badField('result', 'an object or null', result);

  const config = parseConfig(engine, replay);
  return { config, moves, steps, checkpoints, result, meta: isRecord(meta) ? meta : {} };
}

function readLimit(limits: ReplayLimits | undefined, name: keyof ReplayLimits): number {
  const limit = readRecord('limits', limits, Object.keys(DEFAULT_LIMITS))[name];
  if (limit === Infinity) return limit;
  return readInteger(name, limit, 0, Number.MAX_SAFE_INTEGER, DEFAULT_LIMITS[name]);
}

function checkVersion(field: string, version: unknown, newest: number): void {
  if (!isIntegerIn(version, 1, Infinity))
    throw badField(field, "a replay's version number", version);
  if (version > newest) {
    throw new GameError(
      'unsupported-version',
      `the replay has ${field} version ${version}, and this release reads up to ${newest}`,
    );
  }
}

function isCheckpoint(value: unknown): value is Checkpoint {
  return (
    isRecord(value) &&
    Number.isInteger(value.step) &&
    typeof value.digest === 'string' &&
    Object.keys(value).length === 2
  );
}

function parseConfig<T extends GameTypes>(
  engine: Engine<T>,
  { seed, config }: Unchecked,
): T['config'] {
  if (typeof seed !== 'string') throw badField('seed', 'a string', seed);
  if (!isRecord(config)) throw badField('config', 'an object', config);
  if (config.seed !== undefined && config.seed !== seed) {
    const message = mustBe('config.seed', `the replay's seed, ${quote(seed)}`, config.seed);
    throw new GameError('replay-mismatch', message);
  }
  try {
    return engine.parseOptions({ ...config, seed });
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    throw new GameError('bad-replay', `config: ${error.message}`);
  }
}

function badField(field: string, allowed: string, value: unknown): GameError {
  return new GameError('bad-replay', mustBe(field, allowed, value));
}
