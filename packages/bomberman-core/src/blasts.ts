import type { Point } from '@games/kernel';
import { removeBomb } from './bombs.ts';
import { at, type Events, pointOf } from './events.ts';
import { addFlame, feedFlame, flameTicksOf, ownerTicksOf } from './flames.ts';
import {
  Bomb,
  has,
  hasPowerUp,
  LONGEST_TIMER,
  powerUpOn,
  Start,
  Tile,
  ticksUntil,
  Word,
  withPowerUp,
} from './layout.ts';
import { Heading, kindOf, PowerUp, Shape } from './names.ts';
import { drawDrop } from './power-ups.ts';
import { flameOn, type State } from './state.ts';

const BLOCK_POINTS = 10;

/** Sets off every bomb whose fuse has run out or that lies in a flame, and so every chain. */
export function setOffDueBombs(state: State, events: Events): void {
  const { data, tiles, tick } = state;
  let soonest = LONGEST_TIMER;
  let bomb: number = Start.Bombs;
  while (bomb < state.bombsEnd) {
    const fuse = ticksUntil(data[bomb + Bomb.Due], tick);
    if (fuse <= 0 || has(tiles[data[bomb + Bomb.Cell]], Tile.Flame)) {
      explode(state, bomb, events);
      // The blast may have reached an older bomb.
      bomb = Start.Bombs;
    } else {
      soonest = Math.min(soonest, fuse);
      bomb += Bomb.Size;
    }
  }
  state.nextBlastTick = tick + soonest;
}

function explode(state: State, bomb: number, events: Events): void {
  const { data, tiles, setup } = state;
  const centre = data[bomb + Bomb.Cell];
  const seat = data[bomb + Bomb.Owner];
  const range = data[bomb + Bomb.Range];
  removeBomb(state, bomb);
  const covered = events && announceBlast(state, centre, seat, events);
  burnFloor(state, centre, seat, Shape.Cross, events);
  for (let heading = Heading.Up; heading <= Heading.Right; heading++) {
    const shape = heading <= Heading.Down ? Shape.Vertical : Shape.Horizontal;
    const step = setup.steps[heading];
    for (let reach = 1, cell = centre + step; reach <= range; reach++, cell += step) {
      if (has(tiles[cell], Tile.Wall)) break;
      covered?.push(pointOf(state, cell));
      if (has(tiles[cell], Tile.Block)) {
        burnBlock(state, cell, seat, shape, events);
        break;
      }
      burnFloor(state, cell, seat, shape, events);
    }
  }
}

/** Returns the event's list of tiles, for the blast to add to as it spreads. */
function announceBlast(
  state: State,
  centre: number,
  seat: number,
  events: NonNullable<Events>,
): Point[] {
  const tiles = [pointOf(state, centre)];
  events.push({ type: 'exploded', ...at(state, centre), seat, tiles });
  return tiles;
}

function burnFloor(state: State, cell: number, seat: number, shape: Shape, events: Events): void {
  const { flameTicks } = state.setup.rules;
  const tile = state.tiles[cell];
  if (has(tile, Tile.Flame)) feedFlame(state, flameOn(state, cell), seat, shape, flameTicks);
  else addFlame(state, cell, seat, shape, flameTicks);
  if (hasPowerUp(tile)) destroyPowerUp(state, cell, events);
}

function destroyPowerUp(state: State, cell: number, events: Events): void {
  const { tiles } = state;
  const kind = kindOf(powerUpOn(tiles[cell]));
  tiles[cell] = withPowerUp(tiles[cell], PowerUp.None);
  state.mapChanged = true;
  events?.push({ type: 'power-up-destroyed', ...at(state, cell), kind });
}

/** A block burns for as long as its first flame. A later blast only scores, once for each owner. */
function burnBlock(state: State, cell: number, seat: number, shape: Shape, events: Events): void {
  const { tiles, words } = state;
  if (has(tiles[cell], Tile.Flame)) {
    const flame = flameOn(state, cell);
    if (ownerTicksOf(state, flame, seat) === 0) words[Word.Scores + seat] += BLOCK_POINTS;
    feedFlame(state, flame, seat, shape, flameTicksOf(state, flame));
  } else {
    words[Word.Scores + seat] += BLOCK_POINTS;
    addFlame(state, cell, seat, shape, state.setup.rules.flameTicks);
    tiles[cell] = withPowerUp(tiles[cell], drawDrop(state));
    events?.push({ type: 'block-destroyed', ...at(state, cell), seat });
  }
}
