// How often one bot with three lives and no power-ups beats each boss.

import { BOSSES, type BossKind } from '@games/bomberman-core';
import { hunter } from '@games/bomberman-core/bots';
import { FIVE_MINUTES, GAMES, play, reportRate } from './bot-games.ts';

for (const boss of Object.keys(BOSSES) as BossKind[]) {
  let won = 0;
  play({ boss }, [hunter, hunter], GAMES, FIVE_MINUTES, ({ status }) => {
    if (status === 'won') won++;
  });
  reportRate(`hunter beats the ${boss} within five minutes`, won, GAMES);
}
