import { isIntegerIn, nextBelow, type Point, parseSeed, type Seed } from '@games/kernel';
import { addBomb } from '../bombs.ts';
import { SPIRALS, skipWalls, spiralCell, wallsFallen } from '../closing.ts';
import { addEnemy } from '../enemies.ts';
import { addFlame } from '../flames.ts';
import { slideStride } from '../kicks.ts';
import {
  Bomb,
  cellAt,
  columnOf,
  Enemy,
  Flame,
  has,
  Mover,
  Owner,
  playerAt,
  rowOf,
  Tile,
  Word,
  withPowerUp,
} from '../layout.ts';
import { isFixedWall, seedStreams } from '../map.ts';
import {
  ENEMY_KINDS,
  type Heading,
  headingOf,
  POWER_UP_KINDS,
  PowerUp,
  SHAPES,
  Shape,
  stepX,
  stepY,
  Terrain,
} from '../names.ts';
import { parseOptions } from '../options.ts';
import { equipPlayer } from '../players.ts';
import { drawDrop } from '../power-ups.ts';
import { createSetup, type Setup } from '../setup.ts';
import { StateSim } from '../sim.ts';
import { clearState, createState, type State } from '../state.ts';
import type { BombermanPublicConfig, BombermanSim, BombermanView, MoverView } from '../types.ts';
import { checkConfig, checkFits, misfit } from './checks.ts';

export interface ForwardModel {
  /**
   * A sim that shows exactly `view`, with all that is hidden drawn afresh from `seed`: drops,
   * enemies' turns, ties, and the way that the walls close in. Every call refills the same sim.
   */
  load(view: BombermanView, seed: Seed): BombermanSim;
}

export function createForwardModel(config: BombermanPublicConfig): ForwardModel {
  checkConfig(config);
  const state = createState(createSetup(parseOptions({ ...config, seed: '' })));
  const sim = new StateSim(state);
  return {
    load(view, seed) {
      checkFits(view, state.setup.config);
      seedStreams(state, parseSeed(seed));
      clearState(state);
      state.tick = view.tick;
      state.status = view.status;
      state.winner = view.winner;
      loadTiles(state, view);
      loadPlayers(state, view);
      loadEnemies(state, view);
      loadBombs(state, view);
      loadFlames(state, view);
      if (state.setup.isBattle) guessSpiral(state, view);
      return sim;
    },
  };
}

/** The rules count on everything being on the map. */
function cellOf({ setup }: State, { x, y }: Point): number {
  if (!isIntegerIn(x, 0, setup.width - 1) || !isIntegerIn(y, 0, setup.height - 1)) {
    throw misfit(`(${x}, ${y}) is not a tile of the map`);
  }
  return cellAt(setup, x, y);
}

function offsetOf(thing: { dx: number; dy: number }, heading: Heading, stride: number): number {
  return Math.round((thing.dx * stepX(heading) + thing.dy * stepY(heading)) * stride);
}

function loadTiles(state: State, { rows, powerUps }: BombermanView): void {
  const { tiles, setup } = state;
  tiles.fill(Tile.Wall);
  for (let y = 0; y < setup.height; y++) {
    const row = rows[y];
    const first = cellAt(setup, 0, y);
    for (let x = 0; x < setup.width; x++) {
      const terrain = row.charCodeAt(x);
      if (terrain === Terrain.Floor) tiles[first + x] = Tile.Floor;
      else if (terrain === Terrain.Block) tiles[first + x] = Tile.Block;
    }
  }
  for (const item of powerUps) {
    const cell = cellOf(state, item);
    tiles[cell] = withPowerUp(tiles[cell], POWER_UP_KINDS.indexOf(item.kind) + PowerUp.Bomb);
  }
}

function loadMover({ data }: State, mover: number, item: MoverView): void {
  const facing = headingOf(item.facing);
  data[mover + Mover.Facing] = facing;
  data[mover + Mover.Offset] = offsetOf(item, facing, item.strideTicks);
  data[mover + Mover.Stride] = item.strideTicks;
}

function loadPlayers(state: State, { players }: BombermanView): void {
  for (let seat = 0; seat < players.length; seat++) {
    equipPlayer(state, seat, cellOf(state, players[seat]), players[seat]);
    loadMover(state, playerAt(seat), players[seat]);
    state.words[Word.VulnerableFrom + seat] = state.tick + players[seat].invulnerableTicks;
  }
}

function loadEnemies(state: State, { enemies }: BombermanView): void {
  for (const item of enemies) {
    if (state.enemiesEnd === state.setup.flamesStart) throw misfit('it has too many enemies');
    const enemy = addEnemy(state, ENEMY_KINDS.indexOf(item.kind), cellOf(state, item));
    loadMover(state, enemy, item);
    state.data[enemy + Enemy.Id] = item.id;
  }
}

function loadBombs(state: State, { bombs }: BombermanView): void {
  const { data, setup } = state;
  for (const item of bombs) {
    if (!isIntegerIn(item.owner, 0, setup.seats - 1)) throw misfit('a bomb has no owner');
    const bomb = addBomb(state, cellOf(state, item), item.owner, item.range, item.fuseTicks);
    const heading = headingOf(item.sliding);
    data[bomb + Bomb.Id] = item.id;
    data[bomb + Bomb.Sliding] = heading;
    state.isBombSliding ||= item.sliding !== null;
    data[bomb + Bomb.Offset] = offsetOf(item, heading, slideStride(setup.rules));
  }
}

function loadFlames(state: State, { flames }: BombermanView): void {
  const { data, tiles, setup } = state;
  for (const item of flames) {
    const cell = cellOf(state, item);
    if (has(tiles[cell], Tile.Flame)) throw misfit('it has two flames on a tile');
    const shape = SHAPES.indexOf(item.shape) + Shape.Horizontal;
    const flame = addFlame(state, cell, 0, shape, item.ticks);
    data[flame + Flame.Owner] = Owner.Several;
    for (let seat = 0; seat < setup.seats; seat++) {
      data[flame + Flame.OwnerEnds + seat] = state.tick + item.ownerTicks[seat];
    }
    if (has(tiles[cell], Tile.Block)) tiles[cell] = withPowerUp(tiles[cell], drawDrop(state));
  }
}

/** Any of the spirals that agree with what has been seen, each as likely as the next. */
function guessSpiral(state: State, view: BombermanView): void {
  const { rules, mapStream } = state.setup;
  let guess = nextBelow(mapStream, 0, SPIRALS);
  if (wallsFallen(rules, view.tick + rules.fuseTicks) > 0) {
    let fitting = 0;
    for (state.spiral = 0; state.spiral < SPIRALS; state.spiral++) {
      if (spiralFits(state, view) && nextBelow(mapStream, 0, ++fitting) === 0) guess = state.spiral;
    }
  }
  state.spiral = guess;
}

function spiralFits(state: State, view: BombermanView): boolean {
  const { setup, spiral } = state;
  const done = skipWalls(state, 0);
  let index = done;
  for (const wall of view.closing) {
    if (spiralCell(setup, spiral, index) !== cellAt(setup, wall.x, wall.y)) return false;
    index = skipWalls(state, index + 1);
  }
  let fallen = 0;
  for (let passed = 0; passed < done; passed++) {
    if (!beganAsWall(setup, spiralCell(setup, spiral, passed))) fallen++;
  }
  return fallen === wallsFallen(setup.rules, view.tick);
}

function beganAsWall(setup: Setup, cell: number): boolean {
  const x = columnOf(setup, cell);
  const y = rowOf(setup, cell);
  return setup.config.map ? setup.config.map[y][x] === '#' : isFixedWall(setup, x, y);
}
