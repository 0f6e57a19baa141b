// Writes a game's history as a replay, and reads one back by playing it through.

import { findDifference } from '../config.ts';
import { REPLAY_FORMAT, WORK_PARTS } from '../constants.ts';
import {
  type GameResult,
  type GameTypes,
  isOver,
  type Replay,
  type ReplayLimits,
} from '../contract.ts';
import type { Engine } from '../engine.ts';
import { badOption, GameError, quote } from '../error.ts';
import { isRecord, type Unchecked } from '../validate.ts';
import { tooLarge } from './json.ts';
import { formatMoves, playMoves } from './moves.ts';
import { parseReplay } from './parse.ts';
import { Timeline } from './timeline.ts';

export function startRecording<T extends GameTypes>(
  engine: Engine<T>,
  options: unknown,
): Timeline<T> {
  return new Timeline(engine, engine.parseOptions(options));
}

export function writeReplay<T extends GameTypes>(
  timeline: Timeline<T>,
  meta: Unchecked,
): Replay<T> {
  if (!isRecord(meta)) throw badOption('meta', 'an object', meta);
  const { engine, config } = timeline;
  return {
    format: REPLAY_FORMAT,
    game: engine.name,
    rules: engine.rules,
    seed: config.seed,
    config: JSON.parse(JSON.stringify(config)),
    moves: formatMoves(timeline),
    checkpoints: timeline.checkpoints(),
    result: finalResult(timeline),
    meta: { ...meta },
  };
}

/** Plays a replay through, checking its digests and its result. Progress is told at checkpoints. */
export function readReplay<T extends GameTypes>(
  engine: Engine<T>,
  source: unknown,
  limits?: ReplayLimits,
  onProgress?: (step: number, steps: number) => void,
): Timeline<T> {
  const { config, moves, steps, maxWork, checkpoints, result, meta } = parseReplay(
    engine,
    source,
    limits,
  );
  const timeline = new Timeline(engine, config, meta);
  const lastStep = checkpoints.at(-1)?.step;
  if (lastStep === undefined)
    throw new GameError('bad-replay', 'the replay has no checkpoints', {
      reason: 'bad-value',
      field: 'checkpoints',
    });

  let passed = 0;
  let work = 0;
  const checkStep = (): void => {
    const step = timeline.length;
    work += engine.workOf?.(timeline.sim) ?? 0;
    if (work > maxWork * Math.max(step / steps, 1 / WORK_PARTS)) throw tooLarge(maxWork, 'work');
    // The rules fix where checkpoints stand, so a file cannot ask for a digest after every step.
    if (step !== steps && (step === 0 || step % timeline.interval !== 0)) return;
    const name = `checkpoints[${passed}]`;
    const stored = checkpoints[passed++];
    if (stored?.step !== step) {
      throw mismatch(
        lastStep === steps
          ? `${name} should be at step ${step}`
          : `the moves end at step ${steps}, but the checkpoints at step ${lastStep}`,
        step,
      );
    }
    const digest = timeline.digest();
    if (stored.digest !== digest) {
      throw mismatch(
        `${name} differs at step ${step}: stored ${quote(stored.digest)}, played "${digest}"`,
        step,
      );
    }
    onProgress?.(step, steps);
  };
  checkStep();
  playMoves(timeline, moves, checkStep);
  if (passed < checkpoints.length) {
    throw mismatch(`the moves end at step ${steps}, before checkpoints[${passed}]`, steps);
  }
  const played = finalResult(timeline);
  if (findDifference(played, result)) {
    const message = `result differs from that of the moves: ${JSON.stringify(played)}`;
    throw new GameError('replay-mismatch', message, { reason: 'wrong-result' });
  }
  return timeline;
}

export function finalResult<T extends GameTypes>({ engine, sim }: Timeline<T>): GameResult | null {
  return isOver(sim.status) ? engine.result(sim.view()) : null;
}

function mismatch(message: string, step: number): GameError {
  return new GameError('replay-mismatch', message, { reason: 'wrong-checkpoint', step });
}
