// How often one bot clears a level of the classic game from a fresh start, and how often it stalls.

import { hunter, search } from '@games/bomberman-core/bots';
import { report } from '../measure.ts';
import { FIVE_MINUTES, GAMES, play, reportRate } from './bot-games.ts';

/** Later levels are like this one, but for the share of blocks. */
const LAST_LEVEL = 11;

for (const [name, bot] of Object.entries({ hunter, search })) {
  for (const level of [1, 5, 10]) {
    let won = 0;
    play({ level }, [bot, bot], GAMES, FIVE_MINUTES, ({ status }) => {
      if (status === 'won') won++;
    });
    reportRate(`${name} clears level ${level} within five minutes`, won, GAMES);
  }
}

for (let level = 1; level <= LAST_LEVEL; level++) {
  const counts = { lost: 0, unfinished: 0, withOneBomb: 0 };
  play({ level, pace: 'turns' }, [hunter, hunter], GAMES, 5000, ({ status, players }) => {
    if (status === 'lost') counts.lost++;
    if (status !== 'playing') return;
    counts.unfinished++;
    if (players[0]?.bombs === 1) counts.withOneBomb++;
  });
  const what = `turns, level ${level}: hunter lost, unfinished, of those with one bomb`;
  report(what, Object.values(counts).join(' '), `of ${GAMES}`);
}
