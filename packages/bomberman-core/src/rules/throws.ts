// Throwing bombs. A thrown bomb is on its landing tile at once, so no rule meets one in the air.

import { THROW_TILES, THROWN_FUSE_STEPS } from '../setup/constants.ts';
import { type Heading, stepX, stepY } from '../state/headings.ts';
import {
  Bomb,
  cellAt,
  columnOf,
  type Grid,
  has,
  Mover,
  Party,
  playerAt,
  rowOf,
  Tile,
  ticksUntil,
} from '../state/layout.ts';
import { isWaiting } from '../state/party.ts';
import { firstSeat, withoutFirstSeat, withSeat } from '../state/seats.ts';
import { cellOfSeat, type State } from '../state/state.ts';
import { breakTie, isFreeForBomb, moveBomb, stopBomb } from './bombs.ts';
import { type Events, eventAt, pointOf } from './events.ts';
import { cellAhead } from './movement.ts';

/** Lets the seats that pressed `use` throw. Returns those that had a bomb to throw. */
export function throwBombs(state: State, users: number, events: Events): number {
  const { data, tiles, party, setup } = state;
  let throwers = 0;
  for (let rest = users & party[Party.Throw]; rest !== 0; rest = withoutFirstSeat(rest)) {
    if (has(tiles[cellInReach(state, firstSeat(rest))], Tile.Bomb))
      throwers = withSeat(throwers, firstSeat(rest));
  }
  let waiting = throwers;
  for (let bomb = setup.bombsStart; waiting !== 0 && bomb < state.bombsEnd; bomb += Bomb.Size) {
    let rivals = 0;
    for (let rest = waiting; rest !== 0; rest = withoutFirstSeat(rest)) {
      state.work++;
      if (cellInReach(state, firstSeat(rest)) === data[bomb + Bomb.Cell])
        rivals = withSeat(rivals, firstSeat(rest));
    }
    if (rivals !== 0) throwBomb(state, bomb, breakTie(state, rivals), events);
    waiting &= ~rivals;
  }
  return throwers;
}

/** The player's own tile if a bomb is on it, and otherwise the one that it faces. */
function cellInReach(state: State, seat: number): number {
  const cell = cellOfSeat(state, seat);
  return has(state.tiles[cell], Tile.Bomb) ? cell : cellAhead(state, playerAt(seat));
}

function throwBomb(state: State, bomb: number, seat: number, events: Events): void {
  const { data, tick, setup } = state;
  const from = data[bomb + Bomb.Cell];
  const to = landingCell(setup, from, data[playerAt(seat) + Mover.Facing], isFreeForBomb, state);
  state.work += setup.width + setup.height;
  if (to === from) return;
  stopBomb(state, bomb);
  moveBomb(state, bomb, to);
  const leastFuse = Math.min(THROWN_FUSE_STEPS * setup.rules.moveTicks, setup.rules.fuseTicks);
  if (!isWaiting(state, bomb)) {
    data[bomb + Bomb.Due] = tick + Math.max(ticksUntil(data[bomb + Bomb.Due], tick), leastFuse);
  }
  events?.push({ type: 'bomb-thrown', ...eventAt(state, from), seat, to: pointOf(state, to) });
}

/** The first free cell from `THROW_TILES` on, wrapping round the map; or `from` if there is none. */
export function landingCell<Context>(
  grid: Grid,
  from: number,
  heading: Heading,
  isFree: (context: Context, cell: number) => boolean,
  context: Context,
): number {
  const { width, height } = grid;
  const lap = stepX(heading) === 0 ? height : width;
  for (let distance = THROW_TILES; distance < THROW_TILES + lap; distance++) {
    const x = (columnOf(grid, from) + (distance % lap) * stepX(heading) + width) % width;
    const y = (rowOf(grid, from) + (distance % lap) * stepY(heading) + height) % height;
    const cell = cellAt(grid, x, y);
    if (cell !== from && isFree(context, cell)) return cell;
  }
  return from;
}
