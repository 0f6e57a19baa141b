import {
  type GameResult,
  type GameTypes,
  isOver,
  type Replay,
  type ReplayLimits,
} from './contract.ts';
import type { Engine } from './engine.ts';
import { GameError, quote } from './error.ts';
import { formatMoves, playMoves } from './moves.ts';
import { badOption, isRecord, type Unchecked } from './options.ts';
import { parseReplay, REPLAY_FORMAT } from './replay-shape.ts';
import { Timeline } from './timeline.ts';

/** A history, and the free-form notes that were stored with it. */
export interface Recording<T extends GameTypes> {
  timeline: Timeline<T>;
  meta: Unchecked;
}

export function startRecording<T extends GameTypes>(
  engine: Engine<T>,
  options: unknown,
): Recording<T> {
  return { timeline: new Timeline(engine, engine.parseOptions(options)), meta: {} };
}

export function writeReplay<T extends GameTypes>({ timeline, meta }: Recording<T>): Replay<T> {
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

/** Plays a replay through, and checks every part of it but `meta`. */
export function readReplay<T extends GameTypes>(
  engine: Engine<T>,
  source: unknown,
  limits?: ReplayLimits,
): Recording<T> {
  const { config, moves, steps, checkpoints, result, meta } = parseReplay(engine, source, limits);
  const timeline = new Timeline(engine, config);
  const lastStep = checkpoints.at(-1)?.step;
  if (lastStep === undefined) throw new GameError('bad-replay', 'the replay has no checkpoints');

  // The rules fix where checkpoints stand, so a file cannot ask for a digest after every step.
  let passed = 0;
  const checkIfDue = (): void => {
    const step = timeline.log.length;
    if (step !== steps && (step === 0 || step % timeline.checkpointInterval !== 0)) return;
    const name = `checkpoints[${passed}]`;
    const stored = checkpoints[passed++];
    if (stored?.step !== step) {
      throw mismatch(
        lastStep === steps
          ? `${name} should be at step ${step}`
          : `the moves end at step ${steps}, but the checkpoints at step ${lastStep}`,
      );
    }
    const digest = timeline.digest();
    if (stored.digest !== digest) {
      throw mismatch(
        `${name} differs at step ${step}: stored ${quote(stored.digest)}, played "${digest}"`,
      );
    }
  };
  checkIfDue();
  playMoves(timeline, moves, checkIfDue);
  if (passed < checkpoints.length) {
    throw mismatch(`the moves end at step ${steps}, before checkpoints[${passed}]`);
  }
  checkResult(result, finalResult(timeline));
  return { timeline, meta };
}

export function finalResult<T extends GameTypes>({ engine, sim }: Timeline<T>): GameResult | null {
  return isOver(sim.status) ? engine.result(sim.view()) : null;
}

function checkResult(stored: Unchecked | null, played: GameResult | null): void {
  const expected = Object.entries(played ?? {});
  const agrees =
    stored && played
      ? Object.keys(stored).length === expected.length &&
        expected.every(([key, value]) => isSame(stored[key], value))
      : stored === played;
  if (!agrees) throw mismatch(`result differs from that of the moves: ${JSON.stringify(played)}`);
}

function isSame(stored: unknown, played: unknown): boolean {
  if (!Array.isArray(stored) || !Array.isArray(played)) return stored === played;
  return stored.length === played.length && played.every((item, index) => stored[index] === item);
}

function mismatch(message: string): GameError {
  return new GameError('replay-mismatch', message);
}
