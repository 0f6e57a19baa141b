// The special floor tiles: conveyor belts, ice and teleporters.

import { Heading, opposite } from '../state/headings.ts';
import { Bomb, Floor, isWalkable, Mover, Party, playerAt, Trait } from '../state/layout.ts';
import { firstSeat, hasSeat, withoutFirstSeat, withSeat } from '../state/seats.ts';
import { cellOfSeat, isPlayerOn, type State } from '../state/state.ts';
import { type Events, eventAt, pointOf } from './events.ts';

/** The way that the belt on a cell runs, or `Heading.None`. */
export function beltOn({ floor, setup }: State, cell: number): Heading {
  return setup.hasFloor && floor[cell] < Floor.Ice ? floor[cell] : Heading.None;
}

/** How long a player takes for a move that it starts on a tile with this `belt`. */
export function strideFrom(
  moveTicks: number,
  isSlow: boolean,
  belt: Heading,
  heading: Heading,
): number {
  const ticks = isSlow ? 2 * moveTicks : moveTicks;
  if (belt === Heading.None) return ticks;
  if (heading === belt) return Math.ceil((2 * ticks) / 3);
  return heading === opposite(belt) ? 2 * ticks : ticks;
}

/** The way that ice takes a player who presses no direction, or `Heading.None`. */
export function skidOf({ data, party }: State, seat: number): Heading {
  return hasSeat(party[Party.Skidding], seat) ? data[playerAt(seat) + Mover.Facing] : Heading.None;
}

/** Applies ice and teleporters to the players whose move has just ended at a tile's centre. */
export function arriveOnFloor(state: State, arrivals: number, events: Events): void {
  let skidding = 0;
  for (let rest = arrivals; rest !== 0; rest = withoutFirstSeat(rest)) {
    const seat = firstSeat(rest);
    const floor = state.floor[cellOfSeat(state, seat)];
    if (floor === Floor.Ice) skidding = withSeat(skidding, seat);
    else if (floor >= Floor.FirstTeleporter) teleport(state, seat, events);
  }
  state.party[Party.Skidding] = skidding;
}

function teleport(state: State, seat: number, events: Events): void {
  const { data, tiles, floor, setup } = state;
  const from = cellOfSeat(state, seat);
  const first = floor.indexOf(floor[from]);
  const to = first === from ? floor.lastIndexOf(floor[from]) : first;
  state.work += floor.length >> 3;
  // In fog, a forward model may know only one end.
  if (to === from || !isWalkable(tiles[to])) return;
  if (setup.rules.solidPlayers && isPlayerOn(state, to)) return;
  data[playerAt(seat) + Mover.Cell] = to;
  data[playerAt(seat) + Mover.LastCell] = to;
  events?.push({ type: 'teleported', ...eventAt(state, from), seat, to: pointOf(state, to) });
}

/** Starts each bomb that lies still on a belt sliding to the next tile. */
export function carryBombs(state: State): void {
  const { data, setup } = state;
  for (let bomb = setup.bombsStart; bomb < state.bombsEnd; bomb += Bomb.Size) {
    const belt = beltOn(state, data[bomb + Bomb.Cell]);
    if (belt === Heading.None || data[bomb + Bomb.Sliding] !== Heading.None) continue;
    data[bomb + Bomb.Sliding] = belt;
    data[bomb + Bomb.Traits] |= Trait.Carried;
    state.isBombSliding = true;
  }
}
