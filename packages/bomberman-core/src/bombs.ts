import { dropsBomb } from './actions.ts';
import { at, type Events } from './events.ts';
import { Bomb, has, Player, playerAt, Start, Tile, without } from './layout.ts';
import { Heading } from './names.ts';
import { cellOfSeat } from './players.ts';
import {
  firstSeat,
  hasSeat,
  removeRecord,
  type State,
  withoutFirstSeat,
  withSeat,
} from './state.ts';
import { breakTie } from './ties.ts';

export function placeBombs(state: State, actions: number, events: Events): void {
  const { data, tiles, seatsIn, setup } = state;
  let bombers = 0;
  for (let seat = 0; seat < setup.seats; seat++) {
    const isReady = data[playerAt(seat) + Player.BombsLeft] > 0 && hasSeat(seatsIn, seat);
    if (isReady && dropsBomb(actions, seat)) bombers = withSeat(bombers, seat);
  }
  for (; bombers !== 0; bombers = withoutFirstSeat(bombers)) {
    const cell = cellOfSeat(state, firstSeat(bombers));
    if (has(tiles[cell], Tile.Bomb)) continue;
    const seat = breakTie(state, seatsOn(state, bombers, cell));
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
  const { data, tiles, bombsEnd: bomb } = state;
  data[bomb + Bomb.Cell] = cell;
  data[bomb + Bomb.Sliding] = Heading.None;
  data[bomb + Bomb.Offset] = 0;
  data[bomb + Bomb.Id] = lowestFreeId(state);
  data[bomb + Bomb.Owner] = owner;
  data[bomb + Bomb.Range] = range;
  data[bomb + Bomb.Fuse] = fuse;
  data[playerAt(owner) + Player.BombsLeft]--;
  tiles[cell] |= Tile.Bomb;
  state.bombsEnd += Bomb.Size;
  return bomb;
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
  data[playerAt(data[bomb + Bomb.Owner]) + Player.BombsLeft]++;
  state.bombsEnd = removeRecord(data, bomb, Bomb.Size, state.bombsEnd);
}

/** Returns whether any bomb is sliding, which saves most ticks a second look at them all. */
export function burnFuses({ data, bombsEnd }: State): boolean {
  let headings = 0;
  for (let bomb: number = Start.Bombs; bomb < bombsEnd; bomb += Bomb.Size) {
    data[bomb + Bomb.Fuse]--;
    headings |= data[bomb + Bomb.Sliding];
  }
  return headings !== Heading.None;
}
