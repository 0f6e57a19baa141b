import { withoutBombs } from './actions.ts';
import { setOffDueBombs } from './blasts.ts';
import { burnFuses, placeBombs } from './bombs.ts';
import { dropDueWall } from './closing.ts';
import { checkEnd } from './end.ts';
import { killEnemies, moveEnemies } from './enemies.ts';
import { type Events, sortEvents } from './events.ts';
import { burnDownFlames } from './flames.ts';
import { kickBombs, slideBombs } from './kicks.ts';
import { Start } from './layout.ts';
import { hurtPlayers, movePlayers } from './players.ts';
import { pickUpPowerUps } from './power-ups.ts';
import type { State } from './state.ts';

/** One tick of a game that is not over, given every seat's packed actions. */
export function playTick(state: State, actions: number, events: Events): void {
  const { setup } = state;
  const firstEvent = events ? events.length : 0;
  const hasEnemies = state.enemiesEnd > Start.Enemies;
  state.tick++;

  if (state.flamesEnd > setup.flamesStart) burnDownFlames(state, events);
  const isBombSliding = burnFuses(state);
  if (actions !== withoutBombs(actions)) placeBombs(state, actions, events);

  // Enemies go first only so that they choose their way without knowing the players' moves.
  if (hasEnemies) moveEnemies(state);
  const kickers = movePlayers(state, actions);
  if (kickers !== 0) kickBombs(state, kickers, events);
  if (kickers !== 0 || isBombSliding) slideBombs(state);

  pickUpPowerUps(state, events);
  setOffDueBombs(state, events);
  if (setup.isBattle && state.tick >= setup.rules.suddenDeathTick) dropDueWall(state, events);
  const survivors = hurtPlayers(state, events);
  if (hasEnemies) killEnemies(state, events);
  checkEnd(state, survivors, events);

  if (events) sortEvents(events, firstEvent);
}
