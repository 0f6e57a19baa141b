// Decides whether the game is over, and who has won.

import { has, scoreAt, Tile } from '../state/layout.ts';
import { firstSeat, listSeats, withoutFirstSeat } from '../state/seats.ts';
import { cellOfSeat, hasEnemies, isBossAlive, type State } from '../state/state.ts';
import type { Events } from './events.ts';

export function checkEnd(state: State, survivors: number, events: Events): void {
  if (!state.setup.isBattle) {
    if (survivors === 0) state.status = 'lost';
    else if (!hasEnemies(state) && !isBossAlive(state)) state.status = 'won';
  } else if (survivors === 0 || isOneSide(state, survivors)) {
    state.winner = winnerAmong(state, survivors || state.aliveSeats);
    state.status = state.winner === null ? 'draw' : 'won';
  }
  state.aliveSeats = survivors;
  const { tick, status } = state;
  if (status !== 'playing') events?.push({ type: 'ended', tick, status, ...outcomeOf(state) });
}

/** Who has won, as views and events tell it. */
export function outcomeOf({ winner, setup }: State): { winner: number | null; winners?: number[] } {
  if (!setup.config.teams) return { winner };
  return { winner: null, winners: winner === null ? [] : listSeats(setup.sides[winner]) };
}

function isOneSide({ setup }: State, seats: number): boolean {
  return (seats & ~setup.sides[firstSeat(seats)]) === 0;
}

/**
 * The first seat of the side that wins, among the last seats to be in. A side that is alone wins,
 * even if it died in the tick in which its rivals resigned. Of several that went out together, the
 * best score wins if a wall crushed them all.
 */
function winnerAmong(state: State, seats: number): number | null {
  const { sides } = state.setup;
  if (seats !== 0 && isOneSide(state, seats)) return firstSeat(sides[firstSeat(seats)]);
  for (let rest = seats; rest !== 0; rest = withoutFirstSeat(rest)) {
    if (!has(state.tiles[cellOfSeat(state, firstSeat(rest))], Tile.Wall)) return null;
  }
  let winner: number | null = null;
  let best = -1;
  for (let rest = seats; rest !== 0; rest &= ~sides[firstSeat(rest)]) {
    const side = sides[firstSeat(rest)];
    const score = totalScore(state, side);
    if (score >= best) winner = score > best ? firstSeat(side) : null;
    best = Math.max(best, score);
  }
  return winner;
}

function totalScore({ words }: State, seats: number): number {
  let total = 0;
  for (let rest = seats; rest !== 0; rest = withoutFirstSeat(rest))
    total += words[scoreAt(firstSeat(rest))];
  return total;
}
