// Checks a replay's shape, versions, size and config, without playing it.

import {
  MAX_REPLAY_BYTES,
  MAX_REPLAY_STEPS,
  REPLAY_FORMAT,
  VALUES_PER_STEP,
  WORK_PER_STEP,
} from '../constants.ts';
import type { Checkpoint, GameTypes, ReplayLimits } from '../contract.ts';
import type { Engine } from '../engine.ts';
import { GameError, mustBe, quote } from '../error.ts';
import type { ErrorDetails } from '../error-details.ts';
import {
  findUnknownKey,
  isIntegerIn,
  isRecord,
  readInteger,
  readRecord,
  type Unchecked,
} from '../validate.ts';
import { checkSize, parseJson, tooLarge } from './json.ts';
import { countSteps } from './moves.ts';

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
  maxWork: number;
  checkpoints: readonly Checkpoint[];
  result: Unchecked | null;
  meta: Unchecked;
}

export function parseReplay<T extends GameTypes>(
  engine: Engine<T>,
  source: unknown,
  limits?: ReplayLimits,
): UnplayedReplay<T> {
  const given = readRecord('limits', limits, ['maxBytes', 'maxSteps', 'maxWork']);
  const readLimit = (name: keyof ReplayLimits, fallback: number): number =>
    given[name] === undefined
      ? fallback
      : given[name] === Infinity
        ? Infinity
        : readInteger(name, given[name], 0, Number.MAX_SAFE_INTEGER);
  const maxBytes = readLimit('maxBytes', MAX_REPLAY_BYTES);
  const maxSteps = readLimit('maxSteps', MAX_REPLAY_STEPS);
  // Raising `maxSteps` raises the other two with it.
  const scale = Math.max(maxSteps, MAX_REPLAY_STEPS);
  const maxWork = readLimit('maxWork', WORK_PER_STEP * scale);
  let replay = source;
  if (typeof source === 'string') {
    checkSize(source, maxBytes, maxSteps, VALUES_PER_STEP * scale);
    replay = parseJson(source);
  }
  if (!isRecord(replay))
    throw badField('a replay', 'an object or its JSON text', replay, { reason: 'not-a-replay' });

  checkVersion('format', replay.format, REPLAY_FORMAT);
  if (replay.game !== engine.name)
    throw badField('game', quote(engine.name), replay.game, { reason: 'other-game' });
  checkVersion('rules', replay.rules, engine.rules);
  const unknownKey = findUnknownKey('the replay', replay, KEYS, 'bad-replay');
  if (unknownKey) throw unknownKey;

  const { seed, config, moves, checkpoints, result, meta } = replay;
  if (!Array.isArray(moves)) throw badField('moves', 'a list', moves);
  const steps = countSteps(moves, engine.timed, maxSteps);
  if (steps > maxSteps) throw tooLarge(maxSteps, 'steps');
  if (!Array.isArray(checkpoints)) throw badField('checkpoints', 'a list', checkpoints);
  const odd = checkpoints.findIndex(
    (each) =>
      !isRecord(each) ||
      !Number.isInteger(each.step) ||
      typeof each.digest !== 'string' ||
      Object.keys(each).length !== 2,
  );
  if (odd >= 0) throw badField(`checkpoints[${odd}]`, '{ step, digest }', checkpoints[odd]);
  if (result !== null && !isRecord(result)) throw badField('result', 'an object or null', result);

  if (typeof seed !== 'string') throw badField('seed', 'a string', seed);
  if (!isRecord(config)) throw badField('config', 'an object', config);
  if (config.seed !== undefined && config.seed !== seed) {
    const message = mustBe('config.seed', `the replay's seed, ${quote(seed)}`, config.seed);
    throw new GameError('replay-mismatch', message, { reason: 'bad-value', field: 'config.seed' });
  }
  try {
    const checked = engine.parseOptions({ ...config, seed });
    return {
      config: checked,
      moves,
      steps,
      maxWork,
      checkpoints,
      result,
      meta: isRecord(meta) ? meta : {},
    };
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    throw new GameError('bad-replay', `config: ${error.message}`, error.details);
  }
}

function checkVersion(field: string, version: unknown, newest: number): void {
  if (!isIntegerIn(version, 1, Infinity))
    throw badField(field, "a replay's version number", version, { reason: 'not-a-replay' });
  if (version > newest) {
    throw new GameError(
      'unsupported-version',
      `the replay has ${field} version ${version}, and this release reads up to ${newest}`,
      { reason: 'newer-version', field, value: version, max: newest },
    );
  }
}

function badField(
  field: string,
  allowed: string,
  value: unknown,
  details: ErrorDetails = { reason: 'bad-value', field },
): GameError {
  return new GameError('bad-replay', mustBe(field, allowed, value), details);
}
