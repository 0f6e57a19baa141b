import { headingIn } from './actions.ts';
import { landBomb } from './bombs.ts';
import { isEnemyOn } from './enemies.ts';
import { at, type Events } from './events.ts';
import { Bomb, has, isWalkable, Mover, playerAt, Start, Tile, without } from './layout.ts';
import { cellAhead } from './mover.ts';
import { directionOf, Heading } from './names.ts';
import { cellOfSeat, isPlayerOn } from './players.ts';
import { firstSeat, hasSeat, withoutFirstSeat, withSeat } from './seats.ts';
import type { State } from './state.ts';
import { breakTie } from './ties.ts';
import type { Rules } from './types.ts';

/** A sliding bomb gains this much offset a tick, where a walker gains 1. */
export const SLIDE_SPEED = 2;

/** The offset that takes a sliding bomb a whole tile. It is never faster than a tile a tick. */
export function slideStride(rules: Rules): number {
  return Math.max(rules.moveTicks, SLIDE_SPEED);
}

/** The seats whose players can kick, and are about to walk into a bomb from a tile's centre. */
export function findKickers(state: State, actions: number): number {
  const { data, tiles, setup } = state;
  let kickers = 0;
  for (let rest = state.seatsWithKick & state.seatsIn; rest !== 0; rest = withoutFirstSeat(rest)) {
    const seat = firstSeat(rest);
    const heading = headingIn(actions, seat);
    const facesBomb = has(tiles[cellOfSeat(state, seat) + setup.steps[heading]], Tile.Bomb);
    if (facesBomb && heading !== Heading.None && data[playerAt(seat) + Mover.Offset] === 0) {
      kickers = withSeat(kickers, seat);
    }
  }
  return kickers;
}

export function kickBombs(state: State, kickers: number, events: Events): void {
  const { data, setup } = state;
  for (let bomb: number = Start.Bombs; bomb < state.bombsEnd; bomb += Bomb.Size) {
    let rivals = 0;
    for (let seat = 0; seat < setup.seats; seat++) {
      if (hasSeat(kickers, seat) && canKick(state, seat, bomb)) rivals = withSeat(rivals, seat);
    }
    if (rivals === 0) continue;
    const seat = breakTie(state, rivals);
    const heading = data[playerAt(seat) + Mover.Facing];
    data[bomb + Bomb.Sliding] = heading;
    state.isBombSliding = true;
    const cell = data[bomb + Bomb.Cell];
    events?.push({
      type: 'bomb-kicked',
      ...at(state, cell),
      seat,
      direction: directionOf(heading),
    });
  }
}

/** A bomb is kicked from its tile's centre only, or two players could hold it there for ever. */
function canKick(state: State, seat: number, bomb: number): boolean {
  const { data, setup } = state;
  const heading = data[playerAt(seat) + Mover.Facing];
  const cell = cellAhead(state, playerAt(seat));
  return (
    data[bomb + Bomb.Cell] === cell &&
    data[bomb + Bomb.Offset] === 0 &&
    data[bomb + Bomb.Sliding] !== heading &&
    isFreeForBomb(state, cell + setup.steps[heading])
  );
}

function isFreeForBomb(state: State, cell: number): boolean {
  return isWalkable(state.tiles[cell]) && !isPlayerOn(state, cell) && !isEnemyOn(state, cell);
}

export function slideBombs(state: State): void {
  state.isBombSliding = false;
  for (let bomb: number = Start.Bombs; bomb < state.bombsEnd; bomb += Bomb.Size) {
    if (state.data[bomb + Bomb.Sliding] !== Heading.None) slide(state, bomb);
  }
}

function slide(state: State, bomb: number): void {
  const { data, tiles, setup } = state;
  const cell = data[bomb + Bomb.Cell];
  const ahead = cell + setup.steps[data[bomb + Bomb.Sliding]];
  const offset = data[bomb + Bomb.Offset] + SLIDE_SPEED;
  const stride = slideStride(setup.rules);
  state.isBombSliding = true;
  if (offset > 0 && !isFreeForBomb(state, ahead)) {
    data[bomb + Bomb.Sliding] = Heading.None;
    data[bomb + Bomb.Offset] = 0;
  } else if (2 * offset < stride) {
    data[bomb + Bomb.Offset] = offset;
  } else {
    data[bomb + Bomb.Offset] = offset - stride;
    data[bomb + Bomb.Cell] = ahead;
    tiles[cell] = without(tiles[cell], Tile.Bomb);
    landBomb(state, ahead);
  }
}
