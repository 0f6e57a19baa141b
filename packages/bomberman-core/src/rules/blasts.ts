// Detonates bombs: chain reactions, the four rays of a blast, and what they burn.

import { BLOCK_POINTS } from '../setup/constants.ts';
import { Heading } from '../state/headings.ts';
import {
  Bomb,
  has,
  hasPowerUp,
  LONGEST_TIMER,
  Shape,
  scoreAt,
  Tile,
  Trait,
  ticksUntil,
  withPowerUp,
} from '../state/layout.ts';
import { hasTrait } from '../state/party.ts';
import { flameOn, flameTicksOf, ownerTicksOf, type State } from '../state/state.ts';
import { removeBomb } from './bombs.ts';
import { type Events, eventAt, pointOf } from './events.ts';
import { addFlame, extendFlame } from './flames.ts';
import { drawDrop, removePowerUp } from './power-ups.ts';

/** Detonates every bomb whose fuse has run out or that lies in a flame, until none is left. */
export function detonateDueBombs(state: State, events: Events): void {
  const { data, tiles, tick } = state;
  let soonest = LONGEST_TIMER;
  let bomb = state.setup.bombsStart;
  while (bomb < state.bombsEnd) {
    const fuse = ticksUntil(data[bomb + Bomb.Due], tick);
    if (fuse <= 0 || has(tiles[data[bomb + Bomb.Cell]], Tile.Flame)) {
      explode(state, bomb, events);
      // The blast may have reached an older bomb.
      bomb = state.setup.bombsStart;
    } else {
      soonest = Math.min(soonest, fuse);
      bomb += Bomb.Size;
    }
  }
  state.nextBlastTick = tick + soonest;
}

/**
 * How many floor tiles a ray of a blast covers beyond `centre`, going by `step`. If that is less
 * than `range`, the next tile is the wall or block that stopped it. The enemies and the bots foresee
 * blasts with it. A blast that `pierces` covers blocks as well, and only a wall stops it.
 */
export function blastReach(
  tiles: Uint8Array,
  centre: number,
  step: number,
  range: number,
  pierces = false,
): number {
  const stops = pierces ? Tile.Wall : Tile.Wall | Tile.Block;
  let reach = 0;
  while (reach < range && !has(tiles[centre + (reach + 1) * step], stops)) reach++;
  return reach;
}

function explode(state: State, bomb: number, events: Events): void {
  const { data, tiles, setup } = state;
  const centre = data[bomb + Bomb.Cell];
  const seat = data[bomb + Bomb.Owner];
  const range = data[bomb + Bomb.Range];
  const pierces = setup.isParty && hasTrait(state, bomb, Trait.Pierce);
  removeBomb(state, bomb);
  // Lines let eight players set off 64 bombs every other tick, and each blast passes over the list.
  if (setup.isParty) state.work += 32 + ((state.bombsEnd - setup.bombsStart) >> 2);
  // The event's list of tiles grows as the blast spreads.
  const covered = events && [pointOf(state, centre)];
  if (covered) events.push({ type: 'exploded', ...eventAt(state, centre), seat, tiles: covered });
  burnFloor(state, centre, seat, Shape.Cross, events);
  for (let heading = Heading.Up; heading <= Heading.Right; heading++) {
    const shape = heading <= Heading.Down ? Shape.Vertical : Shape.Horizontal;
    const step = setup.cellSteps[heading];
    for (let left = range, cell = centre + step; left > 0; left--, cell += step) {
      const tile = tiles[cell];
      if (has(tile, Tile.Wall)) break;
      covered?.push(pointOf(state, cell));
      if (!has(tile, Tile.Block)) burnFloor(state, cell, seat, shape, events);
      else {
        burnBlock(state, cell, seat, shape, events);
        if (!pierces) break;
      }
    }
  }
}

export function burnFloor(
  state: State,
  cell: number,
  seat: number,
  shape: Shape,
  events: Events,
): void {
  const { flameTicks } = state.setup.rules;
  const tile = state.tiles[cell];
  if (has(tile, Tile.Flame)) extendFlame(state, flameOn(state, cell), seat, shape, flameTicks);
  else addFlame(state, cell, seat, shape, flameTicks);
  if (!hasPowerUp(tile)) return;
  const kind = removePowerUp(state, cell);
  events?.push({ type: 'power-up-destroyed', ...eventAt(state, cell), kind });
}

/** A block burns for as long as its first flame. A later blast only scores, once for each owner. */
function burnBlock(state: State, cell: number, seat: number, shape: Shape, events: Events): void {
  const { tiles, words } = state;
  if (has(tiles[cell], Tile.Flame)) {
    const flame = flameOn(state, cell);
    if (ownerTicksOf(state, flame, seat) === 0) words[scoreAt(seat)] += BLOCK_POINTS;
    extendFlame(state, flame, seat, shape, flameTicksOf(state, flame));
  } else {
    words[scoreAt(seat)] += BLOCK_POINTS;
    addFlame(state, cell, seat, shape, state.setup.rules.flameTicks);
    tiles[cell] = withPowerUp(tiles[cell], drawDrop(state));
    events?.push({ type: 'block-destroyed', ...eventAt(state, cell), seat });
  }
}
