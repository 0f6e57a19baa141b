import type { Events } from './events.ts';
import { has, Start, Tile, Word } from './layout.ts';
import { cellOfSeat } from './players.ts';
import { firstSeat, hasSeat, withoutFirstSeat } from './seats.ts';
import type { State } from './state.ts';
import type { BombermanStatus } from './types.ts';

export function checkEnd(state: State, survivors: number, events: Events): void {
  if (!state.setup.isBattle) {
    if (survivors === 0) end(state, 'lost', null, events);
    else if (state.enemiesEnd === Start.Enemies) end(state, 'won', null, events);
  } else if (withoutFirstSeat(survivors) === 0) {
    const winner = survivors === 0 ? winnerOnScore(state) : firstSeat(survivors);
    end(state, winner === null ? 'draw' : 'won', winner, events);
  }
  state.seatsIn = survivors;
}

/** Where the last players went out together, the best score wins if a wall crushed them all. */
function winnerOnScore(state: State): number | null {
  const { tiles, words, seatsIn: lastSeats } = state;
  let winner: number | null = null;
  let best = -1;
  for (let seat = 0; seat < state.setup.seats; seat++) {
    if (!hasSeat(lastSeats, seat)) continue;
    if (!has(tiles[cellOfSeat(state, seat)], Tile.Wall)) return null;
    const score = words[Word.Scores + seat];
    if (score >= best) winner = score > best ? seat : null;
    best = Math.max(best, score);
  }
  return winner;
}

function end(state: State, status: BombermanStatus, winner: number | null, events: Events): void {
  state.status = status;
  state.winner = winner;
  events?.push({ type: 'ended', tick: state.tick, status, winner });
}
