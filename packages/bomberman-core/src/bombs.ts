import { at, type Events } from './events.ts';
import { Bomb, has, Player, playerAt, Start, Tile, without } from './layout.ts';
import { Heading } from './names.ts';
import { cellOfSeat } from './players.ts';
import { firstSeat, withoutFirstSeat, withoutSeat, withSeat } from './seats.ts';
import { removeRecord, type State } from './state.ts';
import { breakTie } from './ties.ts';

/** `wanting` is the seats that are in, have a bomb in hand, and pressed to drop it. */
export function placeBombs(state: State, wanting: number, events: Events): void {
  const { data, tiles, setup } = state;
  for (let rest = wanting; rest !== 0; rest = withoutFirstSeat(rest)) {
    const cell = cellOfSeat(state, firstSeat(rest));
    if (has(tiles[cell], Tile.Bomb)) continue;
    const isLast = withoutFirstSeat(rest) === 0;
    const seat = isLast ? firstSeat(rest) : breakTie(state, seatsOn(state, rest, cell));
    addBomb(state, cell, seat, data[playerAt(seat) + Player.Range], setup.rules.fuseTicks);
    events?.push({ type: 'bomb-placed', ...at(state, cell), seat });
  }
}

function seatsOn(state: State, seats: number, cell: number): number {
  let found = 0;
  for (let rest = seats; rest !== 0; rest = withoutFirstSeat(rest)) {
    if (cellOfSeat(state, firstSeat(rest)) === cell) found = withSeat(found, firstSeat(rest));
  }
  return found;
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
  addBombsLeft(state, owner, -1);
  state.bombsEnd += Bomb.Size;
  state.nextBlastTick = Math.min(state.nextBlastTick, state.tick + fuse);
  landBomb(state, cell);
  return bomb;
}

export function addBombsLeft(state: State, seat: number, change: number): void {
  const left = state.data[playerAt(seat) + Player.BombsLeft] + change;
  state.data[playerAt(seat) + Player.BombsLeft] = left;
  state.seatsArmed =
    left > 0 ? withSeat(state.seatsArmed, seat) : withoutSeat(state.seatsArmed, seat);
}

export function landBomb(state: State, cell: number): void {
  state.tiles[cell] |= Tile.Bomb;
  if (has(state.tiles[cell], Tile.Flame)) state.nextBlastTick = state.tick;
}

/** There are at most 32 bombs, so one integer has a bit for every id. */
function lowestFreeId({ data, bombsEnd }: State): number {
  let free = -1;
  for (let bomb: number = Start.Bombs; bomb < bombsEnd; bomb += Bomb.Size) {
    free ^= 1 << data[bomb + Bomb.Id];
  }
  return 31 - Math.clz32(free & (0 - free));
}

/** Takes a bomb off the map, and gives its owner the slot back. */
export function removeBomb(state: State, bomb: number): void {
  const { data, tiles } = state;
  const cell = data[bomb + Bomb.Cell];
  tiles[cell] = without(tiles[cell], Tile.Bomb);
  addBombsLeft(state, data[bomb + Bomb.Owner], 1);
  state.bombsEnd = removeRecord(data, bomb, Bomb.Size, state.bombsEnd);
}
