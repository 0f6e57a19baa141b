// The order in which the rules apply within one tick. Sets of seats are bit masks.

import { has, hasPowerUp, Tile } from '../state/layout.ts';
import { hasEnemies, isBossAlive, type State } from '../state/state.ts';
import { bombersIn, resignersIn, usersIn } from './actions.ts';
import { detonateDueBombs } from './blasts.ts';
import { layLines, useItems } from './bomb-items.ts';
import { placeBombs } from './bombs.ts';
import { hurtBoss, moveBoss, strikeIfDue } from './boss.ts';
import { bombersAfterDiseases, endDiseases, reverseHeadings, spreadDiseases } from './diseases.ts';
import { checkEnd } from './end.ts';
import { killEnemies, moveEnemies } from './enemies.ts';
import { type Events, sortEvents } from './events.ts';
import { expireFlames } from './flames.ts';
import { carryBombs } from './floor.ts';
import { findKickers, kickBombs, slideBombs } from './kicks.ts';
import { movePartyPlayers } from './party-movement.ts';
import { hurtPlayers, movePlayers, resignPlayers } from './players.ts';
import { pickUpPowerUps } from './power-ups.ts';
import { dropDueWall } from './sudden-death.ts';

/** One tick of a game that is not over, given every seat's packed actions. */
export function playTick(
  state: State,
  pressedHeadings: number,
  buttons: number,
  events: Events,
): void {
  const { setup } = state;
  const { isParty, hasPartyItems } = setup;
  const tick = ++state.tick;
  // The rules add up what this tick costs, so that a replay that would take too long is refused.
  state.work = 0;
  const firstEvent = events?.length ?? 0;
  const areEnemiesLeft = hasEnemies(state);
  const boss = isParty && isBossAlive(state) ? setup.boss : undefined;

  const resigners = resignersIn(buttons);
  if (resigners !== 0) resignPlayers(state, resigners, events);
  if (tick >= state.nextFlameOutTick) expireFlames(state, events);

  let headings = pressedHeadings;
  let bombers = bombersIn(buttons);
  if (hasPartyItems) {
    useItems(state, usersIn(buttons), events);
    layLines(state, bombers, events);
    headings = reverseHeadings(state, headings);
    bombers = bombersAfterDiseases(state, bombers);
  }
  bombers &= state.aliveSeats & state.seatsWithBombs;
  if (bombers !== 0) placeBombs(state, bombers, events);

  // Enemies go first only so that they choose their way without knowing the players' moves.
  if (areEnemiesLeft) moveEnemies(state);
  if (boss !== undefined) moveBoss(state, boss, events);
  const kickers = state.seatsWithKick === 0 ? 0 : findKickers(state, headings);
  const tileFlagsUnderPlayers = isParty
    ? movePartyPlayers(state, headings, events)
    : movePlayers(state, state.aliveSeats, headings);
  if (kickers !== 0) kickBombs(state, kickers, events);
  if (isParty && setup.hasFloor) carryBombs(state);
  if (state.isBombSliding) slideBombs(state);

  if (hasPowerUp(tileFlagsUnderPlayers)) pickUpPowerUps(state, events);
  if (hasPartyItems) spreadDiseases(state, events);
  if (boss !== undefined) strikeIfDue(state, boss, events);
  const isBlastDue = tick >= state.nextBlastTick;
  if (isBlastDue) detonateDueBombs(state, events);
  const isSuddenDeath = tick >= setup.rules.suddenDeathTick && setup.isBattle;
  if (isSuddenDeath) dropDueWall(state, events);

  // In any other tick nobody can be hurt, and so the game cannot end.
  if (
    has(tileFlagsUnderPlayers, Tile.Flame) ||
    isBlastDue ||
    isSuddenDeath ||
    areEnemiesLeft ||
    boss !== undefined ||
    resigners !== 0
  ) {
    const survivors = hurtPlayers(state, events);
    if (areEnemiesLeft) killEnemies(state, events);
    if (boss !== undefined) hurtBoss(state, boss, events);
    checkEnd(state, survivors, events);
  }
  if (hasPartyItems) endDiseases(state, events);
  if (events !== undefined) sortEvents(events, firstEvent);
}
