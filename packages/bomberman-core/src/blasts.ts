import { removeBomb } from './bombs.ts';
import { at, type Events, positionOf } from './events.ts';
import { addFlame } from './flames.ts';
import { Bomb, Flame, has, powerUpOn, Start, Tile, Word, withPowerUp } from './layout.ts';
import { Heading, kindOf, PowerUp, Shape } from './names.ts';
import { drawDrop } from './power-ups.ts';
import { flameOn, type State } from './state.ts';
import type { Position } from './types.ts';

const BLOCK_POINTS = 10;

/** Sets off every bomb whose fuse has run out or that lies in a flame, and so every chain. */
export function setOffDueBombs(state: State, events: Events): void {
  const { data, tiles } = state;
  let bomb: number = Start.Bombs;
  while (bomb < state.bombsEnd) {
    if (data[bomb + Bomb.Fuse] === 0 || has(tiles[data[bomb + Bomb.Cell]], Tile.Flame)) {
      explode(state, bomb, events);
      // The blast may have reached an older bomb.
      bomb = Start.Bombs;
    } else {
      bomb += Bomb.Size;
    }
  }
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
      covered?.push(positionOf(state, cell));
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
): Position[] {
  const tiles = [positionOf(state, centre)];
  events.push({ type: 'exploded', ...at(state, centre), seat, tiles });
  return tiles;
}

function burnFloor(state: State, cell: number, seat: number, shape: Shape, events: Events): void {
  const { data, tiles } = state;
  const { flameTicks } = state.setup.rules;
  const flame = has(tiles[cell], Tile.Flame) ? flameOn(state, cell) : addFlame(state, cell);
  data[flame + Flame.Shape] |= shape;
  data[flame + Flame.Ticks] = flameTicks;
  data[flame + Flame.OwnerTicks + seat] = flameTicks;
  if (powerUpOn(tiles[cell]) !== PowerUp.None) destroyPowerUp(state, cell, events);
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
  const { data, tiles, words } = state;
  if (!has(tiles[cell], Tile.Flame)) {
    data[addFlame(state, cell) + Flame.Ticks] = state.setup.rules.flameTicks;
    tiles[cell] = withPowerUp(tiles[cell], drawDrop(state));
    events?.push({ type: 'block-destroyed', ...at(state, cell), seat });
  }
  const flame = flameOn(state, cell);
  if (data[flame + Flame.OwnerTicks + seat] === 0) words[Word.Scores + seat] += BLOCK_POINTS;
  data[flame + Flame.Shape] |= shape;
  data[flame + Flame.OwnerTicks + seat] = data[flame + Flame.Ticks];
}
