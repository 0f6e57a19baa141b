// Places and removes bombs, and keeps count of how many each player has in hand.

import { nextBelow } from '@games/kernel';
import { Heading } from '../state/headings.ts';
import {
  Bomb,
  has,
  isWalkable,
  Party,
  Player,
  playerAt,
  Tile,
  Trait,
  Word,
  without,
} from '../state/layout.ts';
import { firstSeat, hasSeat, withoutFirstSeat, withoutSeat, withSeat } from '../state/seats.ts';
import {
  cellOfSeat,
  isEnemyOn,
  isPlayerOn,
  removeRecord,
  type State,
  seatsOn,
} from '../state/state.ts';
import { type Events, eventAt } from './events.ts';

/** `bombers` is the set of seats that are in, have a bomb in hand, and pressed to drop it. */
export function placeBombs(state: State, bombers: number, events: Events): void {
  const { tiles } = state;
  for (let rest = bombers; rest !== 0; rest = withoutFirstSeat(rest)) {
    const first = firstSeat(rest);
    const cell = cellOfSeat(state, first);
    if (!isWalkable(tiles[cell])) continue;
    const isLast = withoutFirstSeat(rest) === 0;
    layBomb(state, cell, isLast ? first : breakTie(state, seatsOn(state, rest, cell)), events);
  }
}

export function layBomb(state: State, cell: number, seat: number, events: Events): void {
  const { data, party, setup } = state;
  const bomb = addBomb(
    state,
    cell,
    seat,
    data[playerAt(seat) + Player.Range],
    setup.rules.fuseTicks,
  );
  if (setup.isParty) {
    if (hasSeat(party[Party.Remote], seat)) data[bomb + Bomb.Traits] |= Trait.Remote;
    if (hasSeat(party[Party.Pierce], seat)) data[bomb + Bomb.Traits] |= Trait.Pierce;
  }
  events?.push({ type: 'bomb-placed', ...eventAt(state, cell), seat });
}

export function addBomb(
  state: State,
  cell: number,
  owner: number,
  range: number,
  fuse: number,
): number {
  const { data, bombsEnd: bomb } = state;
  data[bomb + Bomb.Cell] = cell;
  data[bomb + Bomb.Sliding] = Heading.None;
  data[bomb + Bomb.Offset] = 0;
  data[bomb + Bomb.Id] = lowestFreeId(state);
  data[bomb + Bomb.Owner] = owner;
  data[bomb + Bomb.Range] = range;
  data[bomb + Bomb.Due] = state.tick + fuse;
  data[bomb + Bomb.Traits] = Trait.None;
  addBombsLeft(state, owner, -1);
  state.bombsEnd += Bomb.Size;
  state.nextBlastTick = Math.min(state.nextBlastTick, state.tick + fuse);
  putBombOn(state, cell);
  return bomb;
}

/** Looks through the ids 32 at a time, with a bit for each. */
function lowestFreeId({ data, bombsEnd, setup }: State): number {
  for (let first = 0; ; first += 32) {
    let free = -1;
    for (let bomb = setup.bombsStart; bomb < bombsEnd; bomb += Bomb.Size) {
      const bit = data[bomb + Bomb.Id] - first;
      if (bit >= 0 && bit < 32) free &= ~(1 << bit);
    }
    if (free !== 0) return first + firstSeat(free);
  }
}

/** Whether a bomb may slide, land or be laid in a line on a cell. */
export function isFreeForBomb(state: State, cell: number): boolean {
  const { tiles, setup } = state;
  if (!isWalkable(tiles[cell])) return false;
  // Belts, throws and lines can ask this for every bomb in every tick.
  if (setup.isParty) state.work += 2 + ((state.enemiesEnd - setup.enemiesStart) >> 5);
  return !isPlayerOn(state, cell) && !isEnemyOn(state, cell);
}

export function addBombsLeft(state: State, seat: number, change: number): void {
  const left = state.data[playerAt(seat) + Player.BombsLeft] + change;
  state.data[playerAt(seat) + Player.BombsLeft] = left;
  state.seatsWithBombs =
    left > 0 ? withSeat(state.seatsWithBombs, seat) : withoutSeat(state.seatsWithBombs, seat);
}

function putBombOn(state: State, cell: number): void {
  state.tiles[cell] |= Tile.Bomb;
  if (has(state.tiles[cell], Tile.Flame)) state.nextBlastTick = state.tick;
}

export function moveBomb(state: State, bomb: number, to: number): void {
  const { data, tiles } = state;
  const from = data[bomb + Bomb.Cell];
  data[bomb + Bomb.Cell] = to;
  tiles[from] = without(tiles[from], Tile.Bomb);
  putBombOn(state, to);
}

export function stopBomb({ data }: State, bomb: number): void {
  data[bomb + Bomb.Sliding] = Heading.None;
  data[bomb + Bomb.Offset] = 0;
  data[bomb + Bomb.Traits] &= ~Trait.Carried;
}

/** Takes a bomb off the map, and gives its owner the slot back. */
export function removeBomb(state: State, bomb: number): void {
  const { data, tiles } = state;
  const cell = data[bomb + Bomb.Cell];
  tiles[cell] = without(tiles[cell], Tile.Bomb);
  addBombsLeft(state, data[bomb + Bomb.Owner], 1);
  state.bombsEnd = removeRecord(data, bomb, Bomb.Size, state.bombsEnd);
}

/** Picks one of the seats that bomb a tile, or kick or throw a bomb. It draws a number only if there are several. */
export function breakTie({ words }: State, seats: number): number {
  let count = 0;
  for (let rest = seats; rest !== 0; rest = withoutFirstSeat(rest)) count++;
  let rest = seats;
  for (let skip = count > 1 ? nextBelow(words, Word.TieStream, count) : 0; skip > 0; skip--) {
    rest = withoutFirstSeat(rest);
  }
  return firstSeat(rest);
}
