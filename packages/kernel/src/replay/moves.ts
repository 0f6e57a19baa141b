// Writes and reads a replay's `moves`. Each entry is a step in its game's own notation. A timed
// step may end in `+ms`, the time since the previous one; a tick may end in `*count`, to repeat it.

import type { GameTypes } from '../contract.ts';
import { GameError, quote } from '../error.ts';
import type { Timeline } from './timeline.ts';

export function formatMoves<T extends GameTypes>(timeline: Timeline<T>): string[] {
  const { engine, config, times, length } = timeline;
  const moves: string[] = [];
  let clock = 0;
  for (let index = 0, count = 1; index < length; index += count) {
    const at = times[index];
    count = 1;
    while (!engine.timed && index + count < length && timeline.repeats(index + count)) count++;
    const suffix = at !== undefined ? `+${at - clock}` : count > 1 ? `*${count}` : '';
    moves.push(engine.formatStep(timeline.codeAt(index), config) + suffix);
    clock = at ?? clock;
  }
  return moves;
}

const TIMED_ENTRY = /^([^*+]+)(?:\+(\d{1,16}))?$/;
const TICK_ENTRY = /^([^*+]+)(?:\*([1-9]\d{0,15}))?$/;

/** The text of an entry's step, and the digits of its time or count. */
function splitEntry(moves: readonly unknown[], index: number, timed: boolean): RegExpExecArray {
  const entry = moves[index];
  const parts = typeof entry === 'string' && (timed ? TIMED_ENTRY : TICK_ENTRY).exec(entry);
  if (!parts) throw notAMove(index, entry);
  return parts;
}

function notAMove(index: number, entry: unknown): GameError {
  const field = `moves[${index}]`;
  const message = `${field} is not a move of this game: ${quote(entry)}`;
  return new GameError('bad-replay', message, { reason: 'bad-value', field });
}

/** How many steps the moves stand for. Counting stops once it is past `limit`. */
export function countSteps(moves: readonly unknown[], timed: boolean, limit: number): number {
  if (timed || moves.length > limit) return moves.length;
  let steps = 0;
  for (let index = 0; index < moves.length && steps <= limit; index++) {
    steps += Number(splitEntry(moves, index, timed)[2] ?? 1);
  }
  return steps;
}

/** Plays the moves on to a timeline, calling `afterStep` each time that it grows. */
export function playMoves<T extends GameTypes>(
  timeline: Timeline<T>,
  moves: readonly unknown[],
  afterStep: () => void,
): void {
  const { engine, config } = timeline;
  let clock = 0;
  for (let index = 0; index < moves.length; index++) {
    const [entry, text, digits] = splitEntry(moves, index, engine.timed);
    const code = engine.parseStep(text, config);
    const at = engine.timed && digits ? clock + Number(digits) : undefined;
    clock = at ?? clock;
    if (code === undefined || !Number.isSafeInteger(clock)) throw notAMove(index, entry);
    for (let left = engine.timed ? 1 : Number(digits ?? 1); left > 0; left--) {
      const refusal = timeline.append(code, at);
      if (refusal) {
        const move = `moves[${index}] (${quote(entry)})`;
        const step = timeline.length + 1;
        throw new GameError('replay-mismatch', `${move} is refused at step ${step}: ${refusal}`, {
          reason: 'refused-move',
          step,
        });
      }
      afterStep();
    }
  }
}
