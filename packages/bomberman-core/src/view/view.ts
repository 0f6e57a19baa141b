// Builds the view: what a player may see of a state. Lists are filled in place, so that a view can
// be reused. For V8's sake, new items get all their fields at once, and each list sets its own `x`
// and `y`: a store that meets many shapes is slow.

import { slideStride } from '../rules/kicks.ts';
import { spiralCell, wallsFallen } from '../rules/sudden-death.ts';
import { ENEMY_KINDS, kindOf, TerrainCode } from '../setup/tables.ts';
import { directionOf, Heading, stepX, stepY } from '../state/headings.ts';
import {
  Bomb,
  cellAt,
  columnOf,
  Enemy,
  Flame,
  hasPowerUp,
  Mover,
  Owner,
  Player,
  playerAt,
  powerUpOn,
  rowOf,
  Shape,
  scoreAt,
  Tile,
  terrainOf,
  ticksUntil,
} from '../state/layout.ts';
import { hasSeat } from '../state/seats.ts';
import {
  flameTicksOf,
  invulnerableTicksOf,
  ownerTicksOf,
  type State,
  strideOf,
} from '../state/state.ts';
import type {
  BombermanView,
  BombView,
  BossView,
  ClosingWall,
  EnemyView,
  FlameView,
  PlayerView,
  PowerUpView,
} from '../types.ts';

/** By `Shape`, from `Shape.Horizontal`. */
export const SHAPES: readonly FlameView['shape'][] = ['horizontal', 'vertical', 'cross'];

export function fillView(view: BombermanView, state: State, cache: MapCache): BombermanView {
  const { setup } = state;
  if (state.mapChanged) refreshMapCache(cache, state);
  view.status = state.status;
  view.winner = state.winner;
  view.tick = state.tick;
  view.level = setup.config.level;
  view.width = setup.width;
  view.height = setup.height;
  for (let y = 0; y < setup.height; y++) view.rows[y] = cache.rows[y];
  shorten(view.rows, setup.height);
  fillPlayers(view.players, state);
  fillEnemies(view.enemies, state);
  fillBombs(view.bombs, state);
  fillFlames(view.flames, state);
  fillPowerUps(view.powerUps, state, cache);
  shorten(view.closing, writeClosing(view.closing, state));
  return view;
}

/** Setting `length` is several times slower in V8. */
export function shorten(list: unknown[], length: number): void {
  while (list.length > length) list.pop();
}

/** An offset along one axis, in tiles. Never -0, which JSON cannot hold. */
function inTiles(step: number, offset: number, stride: number): number {
  return step === 0 || offset === 0 ? 0 : (step * offset) / stride;
}

export function fillMover(
  item: PlayerView | EnemyView | BossView,
  state: State,
  mover: number,
): void {
  const { data, setup } = state;
  const facing = data[mover + Mover.Facing];
  const offset = data[mover + Mover.Offset];
  const stride = strideOf(state, mover);
  const cell = data[mover + Mover.Cell];
  item.x = columnOf(setup, cell);
  item.y = rowOf(setup, cell);
  item.facing = directionOf(facing);
  item.dx = inTiles(stepX(facing), offset, stride);
  item.dy = inTiles(stepY(facing), offset, stride);
  item.moveTicks = data[mover + Mover.MoveTicks];
  item.strideTicks = stride;
  item.strideTicksLeft = (offset > 0 ? stride : 0) - offset;
}

function fillPlayers(list: PlayerView[], state: State): void {
  const { data, words, setup } = state;
  for (let seat = 0; seat < setup.seatCount; seat++) {
    if (seat === list.length)
      list.push({
        x: 0,
        y: 0,
        facing: 'down',
        dx: 0,
        dy: 0,
        strideTicks: 0,
        strideTicksLeft: 0,
        moveTicks: 0,
        lives: 0,
        score: 0,
        bombs: 0,
        bombsLeft: 0,
        range: 0,
        kick: false,
        invulnerableTicks: 0,
      });
    const item = list[seat];
    const player = playerAt(seat);
    fillMover(item, state, player);
    item.lives = data[player + Player.Lives];
    item.score = words[scoreAt(seat)];
    item.bombs = data[player + Player.Bombs];
    item.bombsLeft = data[player + Player.BombsLeft];
    item.range = data[player + Player.Range];
    item.kick = hasSeat(state.seatsWithKick, seat);
    item.invulnerableTicks = invulnerableTicksOf(state, seat);
  }
  shorten(list, setup.seatCount);
}

function fillEnemies(list: EnemyView[], state: State): void {
  const { data } = state;
  let count = 0;
  for (let enemy = state.setup.enemiesStart; enemy < state.enemiesEnd; enemy += Enemy.Size) {
    if (count === list.length)
      list.push({
        x: 0,
        y: 0,
        facing: 'down',
        dx: 0,
        dy: 0,
        strideTicks: 0,
        strideTicksLeft: 0,
        moveTicks: 0,
        id: 0,
        kind: 'drifter',
      });
    const item = list[count++];
    fillMover(item, state, enemy);
    item.id = data[enemy + Enemy.Id];
    item.kind = ENEMY_KINDS[data[enemy + Enemy.Kind]];
  }
  shorten(list, count);
}

function fillBombs(list: BombView[], state: State): void {
  const { data, setup } = state;
  const stride = slideStride(setup.rules);
  let count = 0;
  for (let bomb = state.setup.bombsStart; bomb < state.bombsEnd; bomb += Bomb.Size) {
    if (count === list.length)
      list.push({
        x: 0,
        y: 0,
        id: 0,
        owner: 0,
        range: 0,
        fuseTicks: 0,
        sliding: null,
        dx: 0,
        dy: 0,
      });
    const item = list[count++];
    const heading = data[bomb + Bomb.Sliding];
    const cell = data[bomb + Bomb.Cell];
    item.x = columnOf(setup, cell);
    item.y = rowOf(setup, cell);
    item.id = data[bomb + Bomb.Id];
    item.owner = data[bomb + Bomb.Owner];
    item.range = data[bomb + Bomb.Range];
    item.fuseTicks = ticksUntil(data[bomb + Bomb.Due], state.tick);
    item.sliding = heading === Heading.None ? null : directionOf(heading);
    item.dx = inTiles(stepX(heading), data[bomb + Bomb.Offset], stride);
    item.dy = inTiles(stepY(heading), data[bomb + Bomb.Offset], stride);
  }
  shorten(list, count);
}

function fillFlames(list: FlameView[], state: State): void {
  const { data, setup } = state;
  let count = 0;
  for (let flame = setup.flamesStart; flame < state.flamesEnd; flame += state.setup.flameSize) {
    if (count === list.length)
      list.push({ x: 0, y: 0, ticks: 0, ownerTicks: [0, 0, 0, 0], shape: 'cross' });
    const item = list[count++];
    const cell = data[flame + Flame.Cell];
    item.x = columnOf(setup, cell);
    item.y = rowOf(setup, cell);
    item.ticks = flameTicksOf(state, flame);
    item.shape = SHAPES[data[flame + Flame.Shape] - Shape.Horizontal];
    const { ownerTicks } = item;
    const owner = data[flame + Flame.Owner];
    for (let seat = 0; seat < setup.seatCount; seat++)
      ownerTicks[seat] = owner === Owner.Several ? ownerTicksOf(state, flame, seat) : 0;
    if (owner !== Owner.Several && owner < setup.seatCount) ownerTicks[owner] = item.ticks;
    shorten(ownerTicks, setup.seatCount);
  }
  shorten(list, count);
}

function fillPowerUps(list: PowerUpView[], state: State, cache: MapCache): void {
  for (let index = 0; index < cache.powerUpCount; index++) {
    if (index === list.length) list.push({ x: 0, y: 0, kind: 'bomb' });
    const cell = cache.powerUpCells[index];
    list[index].x = columnOf(state.setup, cell);
    list[index].y = rowOf(state.setup, cell);
    list[index].kind = kindOf(powerUpOn(state.tiles[cell]));
  }
  shorten(list, cache.powerUpCount);
}

/** Overwrites the start of a list with the walls that fall soon, and returns how many there are. */
export function writeClosing(list: ClosingWall[], state: State): number {
  const { setup, tick } = state;
  const { rules } = setup;
  const fallen = wallsFallen(rules, tick);
  const due = setup.isBattle ? wallsFallen(rules, tick + rules.fuseTicks) - fallen : 0;
  let count = 0;
  for (let turn = fallen, index = state.spiralDone; turn < fallen + due; turn++, index++) {
    if (rules.sight) index = turn;
    if (index >= setup.width * setup.height) break;
    const cell = spiralCell(setup, state.spiral, index);
    if (terrainOf(state.tiles[cell]) === Tile.Wall) {
      // Only in fog does a tile that is wall already use up a turn.
      if (!rules.sight) turn--;
      continue;
    }
    if (count === list.length) list.push({ x: 0, y: 0, tick: 0 });
    list[count].x = columnOf(setup, cell);
    list[count].y = rowOf(setup, cell);
    list[count++].tick = rules.suddenDeathTick + turn * rules.closeTicks;
  }
  return count;
}

/** The parts of a view that take a pass over the whole map, kept until the map changes. */
export interface MapCache {
  readonly rows: string[];
  /** Scratch space for one row. */
  readonly codes: number[];
  /** By cell, the terrain that `rows` shows: quicker to compare than text. */
  readonly terrain: number[];
  /** The first `powerUpCount` are the cells of the power-ups that lie open. */
  readonly powerUpCells: number[];
  powerUpCount: number;
  /** In a party game, the view's `floor`, and by cell what it was drawn from. */
  readonly floorRows: string[];
  floor: number[];
}

export function createMapCache({ tiles }: State): MapCache {
  // No tile's terrain is -1, so the first view draws every row.
  const terrain: number[] = new Array(tiles.length).fill(-1);
  return {
    rows: [],
    codes: [],
    terrain,
    powerUpCells: [],
    powerUpCount: 0,
    floorRows: [],
    floor: [],
  };
}

function refreshMapCache(cache: MapCache, state: State): void {
  const { tiles, setup } = state;
  const { width, height } = setup;
  const { rows, codes, terrain, powerUpCells } = cache;
  let powerUps = 0;
  for (let y = 0; y < height; y++) {
    const first = cellAt(setup, 0, y);
    let changes = 0;
    for (let cell = first; cell < first + width; cell++) {
      const tile = tiles[cell];
      changes |= terrain[cell] ^ terrainOf(tile);
      if (hasPowerUp(tile) && terrainOf(tile) === Tile.Floor) powerUpCells[powerUps++] = cell;
    }
    if (changes === 0) continue;
    for (let x = 0; x < width; x++) {
      const tile = terrainOf(tiles[first + x]);
      terrain[first + x] = tile;
      codes[x] =
        tile === Tile.Floor
          ? TerrainCode.Floor
          : tile === Tile.Wall
            ? TerrainCode.Wall
            : TerrainCode.Block;
    }
    rows[y] = String.fromCharCode(...codes);
  }
  cache.powerUpCount = powerUps;
  state.mapChanged = false;
}

export function blankView(): BombermanView {
  return {
    status: 'playing',
    winner: null,
    tick: 0,
    level: 0,
    width: 0,
    height: 0,
    rows: [],
    players: [],
    enemies: [],
    bombs: [],
    flames: [],
    powerUps: [],
    closing: [],
  };
}
