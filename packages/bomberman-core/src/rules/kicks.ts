// Kicking bombs, and how they slide. The bots' tools use the exported tests on a view's bombs.

import { BELT_SPEED, SLIDE_SPEED } from '../setup/constants.ts';
import { directionOf, Heading } from '../state/headings.ts';
import { Bomb, has, Mover, playerAt, Tile, Trait } from '../state/layout.ts';
import { hasTrait } from '../state/party.ts';
import { firstSeat, withoutFirstSeat, withSeat } from '../state/seats.ts';
import { cellOfSeat, type State } from '../state/state.ts';
import type { Rules } from '../types.ts';
import { headingIn } from './actions.ts';
import { breakTie, isFreeForBomb, moveBomb, stopBomb } from './bombs.ts';
import { type Events, eventAt } from './events.ts';
import { cellAhead } from './movement.ts';

/** The offset that takes a sliding bomb a whole tile. It is never faster than a tile a tick. */
export function slideStride(rules: Rules): number {
  return Math.max(rules.moveTicks, SLIDE_SPEED);
}

/** The seats whose players can kick, and are about to walk into a bomb from a tile's centre. */
export function findKickers(state: State, headings: number): number {
  const { data, tiles, setup } = state;
  let kickers = 0;
  for (
    let rest = state.seatsWithKick & state.aliveSeats;
    rest !== 0;
    rest = withoutFirstSeat(rest)
  ) {
    const seat = firstSeat(rest);
    const heading = headingIn(headings, seat);
    const facesBomb = has(tiles[cellOfSeat(state, seat) + setup.cellSteps[heading]], Tile.Bomb);
    if (facesBomb && heading !== Heading.None && data[playerAt(seat) + Mover.Offset] === 0) {
      kickers = withSeat(kickers, seat);
    }
  }
  return kickers;
}

export function kickBombs(state: State, kickers: number, events: Events): void {
  const { data } = state;
  for (let bomb = state.setup.bombsStart; bomb < state.bombsEnd; bomb += Bomb.Size) {
    let rivals = 0;
    for (let rest = kickers; rest !== 0; rest = withoutFirstSeat(rest)) {
      if (canKick(state, firstSeat(rest), bomb)) rivals = withSeat(rivals, firstSeat(rest));
    }
    if (rivals === 0) continue;
    const seat = breakTie(state, rivals);
    const heading = data[playerAt(seat) + Mover.Facing];
    data[bomb + Bomb.Sliding] = heading;
    state.isBombSliding = true;
    const cell = data[bomb + Bomb.Cell];
    events?.push({
      type: 'bomb-kicked',
      ...eventAt(state, cell),
      seat,
      direction: directionOf(heading),
    });
  }
}

/** A bomb is kicked only at its tile's centre, or two players could hold it in place for ever. */
export function isKickable(heading: Heading, sliding: Heading, offset: number): boolean {
  return offset === 0 && sliding !== heading;
}

function canKick(state: State, seat: number, bomb: number): boolean {
  const { data, setup } = state;
  const heading = data[playerAt(seat) + Mover.Facing];
  const cell = cellAhead(state, playerAt(seat));
  return (
    data[bomb + Bomb.Cell] === cell &&
    isKickable(heading, data[bomb + Bomb.Sliding], data[bomb + Bomb.Offset]) &&
    isFreeForBomb(state, cell + setup.cellSteps[heading])
  );
}

/** Whether a sliding bomb moves away from its tile's centre, and so needs the next tile free. */
export function isLeavingTile(offset: number, speed = SLIDE_SPEED): boolean {
  return offset + speed > 0;
}

/** A sliding bomb's offset a tick later. If it has not grown, the bomb is on the next tile. */
export function nextSlideOffset(offset: number, rules: Rules, speed = SLIDE_SPEED): number {
  const next = offset + speed;
  return 2 * next < slideStride(rules) ? next : next - slideStride(rules);
}

/** A kicked bomb slides until it is blocked. One on a belt also stops at each tile's centre. */
export function slideBombs(state: State): void {
  const { data, setup } = state;
  state.isBombSliding = false;
  for (let bomb = setup.bombsStart; bomb < state.bombsEnd; bomb += Bomb.Size) {
    if (data[bomb + Bomb.Sliding] === Heading.None) continue;
    const ahead = data[bomb + Bomb.Cell] + setup.cellSteps[data[bomb + Bomb.Sliding]];
    const offset = data[bomb + Bomb.Offset];
    const isCarried = hasTrait(state, bomb, Trait.Carried);
    const speed = isCarried ? BELT_SPEED : SLIDE_SPEED;
    state.isBombSliding = true;
    if (isLeavingTile(offset, speed) && !isFreeForBomb(state, ahead)) {
      stopBomb(state, bomb);
      continue;
    }
    const next = nextSlideOffset(offset, setup.rules, speed);
    data[bomb + Bomb.Offset] = next;
    if (next <= offset) moveBomb(state, bomb, ahead);
    if (isCarried && next === 0) stopBomb(state, bomb);
  }
}
