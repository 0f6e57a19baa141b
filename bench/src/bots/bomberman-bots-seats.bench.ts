// Whether the eight seats are equal. `GAMES=300` plays until 3,000 battles are decided.

import { hunter } from '@games/bomberman-core/bots';
import { report } from '../measure.ts';
import { GAMES, play, reportRate } from './bot-games.ts';

const wanted = 10 * GAMES;
const wins = new Array<number>(8).fill(0);
let played = 0;
let decided = 0;
const options = { mode: 'battle', pace: 'turns', players: 8 } as const;
play(options, [hunter, hunter], Infinity, Infinity, ({ winner }) => {
  played++;
  if (winner !== null) wins[winner] = (wins[winner] ?? 0) + 1;
  return winner !== null && ++decided === wanted;
});
reportRate('turns: eight hunters draw', played - decided, played);
const shares = wins.map((count) => ((100 * count) / decided).toFixed(1));
report(`turns: their wins by seat, of ${decided}`, shares.join(' '), '%');
