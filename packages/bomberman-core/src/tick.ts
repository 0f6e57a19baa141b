import { bombersIn } from './actions.ts';
import { setOffDueBombs } from './blasts.ts';
import { placeBombs } from './bombs.ts';
import { dropDueWall } from './closing.ts';
import { checkEnd } from './end.ts';
import { killEnemies, moveEnemies } from './enemies.ts';
import { type Events, sortEvents } from './events.ts';
import { putOutOldFlames } from './flames.ts';
import { findKickers, kickBombs, slideBombs } from './kicks.ts';
import { has, hasPowerUp, Start, Tile } from './layout.ts';
import { hurtPlayers, movePlayers, notePlayerCells } from './players.ts';
import { pickUpPowerUps } from './power-ups.ts';
import type { State } from './state.ts';

/** One tick of a game that is not over, given every seat's packed actions. */
export function playTick(state: State, actions: number, events: Events): void {
  const { setup } = state;
  const tick = ++state.tick;
  const firstEvent = events?.length ?? 0;
  const hasEnemies = state.enemiesEnd > Start.Enemies;

  if (tick >= state.nextFlameOutTick) putOutOldFlames(state, events);
  const bombers = bombersIn(actions) & state.seatsIn & state.seatsArmed;
  if (bombers !== 0) placeBombs(state, bombers, events);

  // Enemies go first only so that they choose their way without knowing the players' moves.
  if (hasEnemies) {
    moveEnemies(state);
    notePlayerCells(state);
  }
  const kickers = state.seatsWithKick === 0 ? 0 : findKickers(state, actions);
  const underfoot = movePlayers(state, actions);
  if (kickers !== 0) kickBombs(state, kickers, events);
  if (state.isBombSliding) slideBombs(state);

  if (hasPowerUp(underfoot)) pickUpPowerUps(state, events);
  const isBlastDue = tick >= state.nextBlastTick;
  if (isBlastDue) setOffDueBombs(state, events);
  const isSuddenDeath = tick >= setup.rules.suddenDeathTick && setup.isBattle;
  if (isSuddenDeath) dropDueWall(state, events);

  // In any other tick nobody can be hurt, and so the game cannot end.
  if (has(underfoot, Tile.Flame) || isBlastDue || isSuddenDeath || hasEnemies) {
    const survivors = hurtPlayers(state, events);
    if (hasEnemies) killEnemies(state, events);
    checkEnd(state, survivors, events);
  }
  if (events !== undefined) sortEvents(events, firstEvent);
}
