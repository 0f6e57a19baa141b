import { nextBelow } from '@games/kernel';
import { Word } from './layout.ts';
import { firstSeat, withoutFirstSeat } from './seats.ts';
import type { State } from './state.ts';

/** One of the seats that want the same thing. It takes a draw only when there are several. */
export function breakTie({ words }: State, seats: number): number {
  let count = 0;
  for (let rest = seats; rest !== 0; rest = withoutFirstSeat(rest)) count++;
  let rest = seats;
  for (let skip = count > 1 ? nextBelow(words, Word.TieStream, count) : 0; skip > 0; skip--) {
    rest = withoutFirstSeat(rest);
  }
  return firstSeat(rest);
}
