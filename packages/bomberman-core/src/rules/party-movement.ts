// Moves the players of a party game, where ghosts, diseases, the floor and other players may change
// a move. Solid players all move first, and those who collide are then put back, in rounds, until
// none do. Each round decides for everyone at once, so the order of the seats plays no part.

import { Heading, opposite } from '../state/headings.ts';
import { Mover, Party, playerAt, Tile, without } from '../state/layout.ts';
import { firstSeat, hasSeat, withoutFirstSeat, withoutSeat, withSeat } from '../state/seats.ts';
import { cellOfSeat, type State } from '../state/state.ts';
import { headingIn } from './actions.ts';
import type { Events } from './events.ts';
import { arriveOnFloor, beltOn, skidOf, strideFrom } from './floor.ts';
import { cellAhead, startMove } from './movement.ts';
import { movePlayers, steerMove } from './players.ts';

/** Returns the flags of the tiles that the players end on. */
export function movePartyPlayers(state: State, headings: number, events: Events): Tile {
  const { party, setup, aliveSeats } = state;
  const mayCollide = setup.rules.solidPlayers === true && areAnyTwoClose(state);
  const special =
    aliveSeats & (setup.hasFloor ? aliveSeats : party[Party.Ghost] | party[Party.Slow]);
  if (special === 0 && !mayCollide) return movePlayers(state, aliveSeats, headings);
  return moveByPartyRules(state, headings, special, mayCollide, events);
}

/** Whether two players are at most two moves apart. Others cannot meet in one tick. */
function areAnyTwoClose(state: State): boolean {
  const row = state.setup.cellSteps[Heading.Down];
  for (let rest = state.aliveSeats; rest !== 0; rest = withoutFirstSeat(rest)) {
    const cell = cellOfSeat(state, firstSeat(rest));
    for (let others = withoutFirstSeat(rest); others !== 0; others = withoutFirstSeat(others)) {
      const gap = Math.abs(cellOfSeat(state, firstSeat(others)) - cell);
      if (gap <= 2 || Math.abs(gap - row) <= 1 || gap === 2 * row) return true;
    }
  }
  return false;
}

/** `special` are the seats that a ghost, a disease or the floor may move differently. */
function moveByPartyRules(
  state: State,
  headings: number,
  special: number,
  mayCollide: boolean,
  events: Events,
): Tile {
  const { setup, aliveSeats } = state;
  const underWay = seatsBetweenCentres(state);
  movePlayers(state, aliveSeats & ~special, headings);
  for (let rest = special; rest !== 0; rest = withoutFirstSeat(rest)) {
    moveSpecialPlayer(state, firstSeat(rest), headingIn(headings, firstSeat(rest)));
  }
  if (mayCollide) stopCollisions(state, underWay);
  if (setup.hasFloor) {
    arriveOnFloor(state, (underWay | seatsOnNewTiles(state)) & ~seatsBetweenCentres(state), events);
  }
  let tileFlags = Tile.Floor;
  for (let rest = aliveSeats; rest !== 0; rest = withoutFirstSeat(rest)) {
    tileFlags |= state.tiles[cellOfSeat(state, firstSeat(rest))];
  }
  return tileFlags;
}

function seatsBetweenCentres({ data, aliveSeats }: State): number {
  let seats = 0;
  for (let rest = aliveSeats; rest !== 0; rest = withoutFirstSeat(rest)) {
    if (data[playerAt(firstSeat(rest)) + Mover.Offset] !== 0)
      seats = withSeat(seats, firstSeat(rest));
  }
  return seats;
}

function seatsOnNewTiles({ data, aliveSeats }: State): number {
  let seats = 0;
  for (let rest = aliveSeats; rest !== 0; rest = withoutFirstSeat(rest)) {
    const player = playerAt(firstSeat(rest));
    if (data[player + Mover.Cell] !== data[player + Mover.LastCell])
      seats = withSeat(seats, firstSeat(rest));
  }
  return seats;
}

function moveSpecialPlayer(state: State, seat: number, pressed: Heading): void {
  const { data, party, setup } = state;
  const player = playerAt(seat);
  const obstacles = hasSeat(party[Party.Ghost], seat)
    ? without(Tile.Obstacles, Tile.Block)
    : Tile.Obstacles;
  const belt = beltOn(state, data[player + Mover.Cell]);
  if (data[player + Mover.Offset] !== 0) {
    steerMove(state, player, pressed, obstacles);
  } else if (pressed === Heading.None && belt !== Heading.None) {
    startMove(state, player, belt, setup.rules.moveTicks, obstacles);
  } else {
    const heading = pressed || skidOf(state, seat);
    const isSlow = hasSeat(party[Party.Slow], seat);
    const stride = strideFrom(data[player + Mover.MoveTicks], isSlow, belt, heading);
    startMove(state, player, heading, stride, obstacles);
  }
}

/** `underWay` are the seats whose move began in an earlier tick. */
function stopCollisions(state: State, underWay: number): void {
  // Only starting a move, or crossing on to a tile, can collide.
  let movers = seatsOnNewTiles(state) | (seatsBetweenCentres(state) & ~underWay);
  while (movers !== 0) {
    let stopped = 0;
    for (let rest = movers; rest !== 0; rest = withoutFirstSeat(rest)) {
      const seat = firstSeat(rest);
      if (collides(state, seat, !hasSeat(underWay, seat))) stopped = withSeat(stopped, seat);
    }
    if (stopped === 0) return;
    for (let rest = stopped; rest !== 0; rest = withoutFirstSeat(rest)) {
      putBack(state, playerAt(firstSeat(rest)), !hasSeat(underWay, firstSeat(rest)));
    }
    movers &= ~stopped;
  }
}

/** The cell at whose centre a player's move ends. */
function goalOf(state: State, player: number): number {
  const { data } = state;
  return data[player + Mover.Offset] > 0 ? cellAhead(state, player) : data[player + Mover.Cell];
}

function collides(state: State, seat: number, hasJustStarted: boolean): boolean {
  const { data } = state;
  const cell = data[playerAt(seat) + Mover.Cell];
  const from = data[playerAt(seat) + Mover.LastCell];
  const goal = goalOf(state, playerAt(seat));
  state.work += 4;
  for (let rest = withoutSeat(state.aliveSeats, seat); rest !== 0; rest = withoutFirstSeat(rest)) {
    const other = playerAt(firstSeat(rest));
    const otherCell = data[other + Mover.Cell];
    const otherFrom = data[other + Mover.LastCell];
    if (cell !== from && (otherCell === cell || (otherCell === from && otherFrom === cell)))
      return true;
    if (!hasJustStarted) continue;
    const otherGoal = goalOf(state, other);
    if (otherGoal === goal || (otherGoal === from && otherFrom === goal)) return true;
  }
  return false;
}

/** A player who has just started stays at its tile's centre. One who is half way turns back. */
function putBack({ data }: State, player: number, hasJustStarted: boolean): void {
  data[player + Mover.Cell] = data[player + Mover.LastCell];
  if (hasJustStarted) {
    data[player + Mover.Offset] = 0;
    return;
  }
  const offsetBefore = data[player + Mover.Offset] + data[player + Mover.Stride] - 1;
  data[player + Mover.Facing] = opposite(data[player + Mover.Facing]);
  data[player + Mover.Offset] = 1 - offsetBefore;
}
