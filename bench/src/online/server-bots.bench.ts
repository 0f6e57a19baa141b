// What the server's own bots add to a Bomberman room's tick. There is no network here.

import type { Seat } from '@games/bomberman-core/match';
import { type BombermanSettings, hostBomberman } from '@games/netcode/bomberman';
import { medianCpuMs, report } from '../measure.ts';

const COUNTDOWN_TICKS = 180;
const TICKS = 1800;
const hard = (count: number): Seat[] => Array(count).fill('hard');

/** One person, who stands still, and the bots. Nobody runs out of lives. */
function play(bots: readonly Seat[], { rules, ...others }: BombermanSettings): void {
  const settings = { ...others, rules: { ...rules, lives: 99 } };
  const host = hostBomberman({ settings, seats: ['person', ...bots], seed: 'bench', startMs: 0 });
  host.connect({ seats: [0], send() {} }, 0);
  for (let tick = 0; tick <= COUNTDOWN_TICKS + TICKS; tick++) host.advanceTo((tick * 1000) / 60);
  if (host.outcome) throw new Error('the round ended before the run did');
}

const ROOMS: [string, Seat[], BombermanSettings][] = [
  ["Quick play's three bots", ['normal', 'easy', 'normal'], {}],
  ['three hard bots', hard(3), {}],
  [
    'seven hard bots on 31×31, in fog, with 8 bombs of range 8',
    hard(7),
    { width: 31, height: 31, items: 'party', rules: { sight: 3, bombs: 8, range: 8 } },
  ],
];
for (const [name, bots, settings] of ROOMS) {
  report(`a tick with ${name}`, (1000 * medianCpuMs(() => play(bots, settings), 3)) / TICKS, 'µs');
}
