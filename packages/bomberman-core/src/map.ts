// The start of a game: its map, generated or drawn, with the players and enemies on it.

import { nextBelow, seedStream } from '@games/kernel';
import { SPIRALS } from './closing.ts';
import { addEnemy } from './enemies.ts';
import { cellAt, type Grid, Max, Tile, Word, withPowerUp } from './layout.ts';
import { blockPercentOf, enemiesOfLevel, speciesOfLevel } from './level.ts';
import { ENEMY_SYMBOLS, Heading, POWER_UP_SYMBOLS, PowerUp, START_SYMBOLS } from './names.ts';
import { addPlayer } from './players.ts';
import { clearState, type State } from './state.ts';

/** How far from a start no block lies, each way: room to escape a first bomb. */
const CORNER_REACH = 2;
/** By column plus row, the least distance from a start to an enemy. */
const ENEMY_DISTANCE = 6;

export function startGame(state: State, seed: string): void {
  const { config, isBattle, mapStream } = state.setup;
  clearState(state);
  seedStreams(state, seed);
  state.tiles.fill(Tile.Wall);
  if (config.map) placeDrawnMap(state, config.map);
  else generateMap(state);
  if (isBattle) state.spiral = nextBelow(mapStream, 0, SPIRALS);
}

export function seedStreams({ words, setup }: State, seed: string): void {
  seedStream(setup.mapStream, 0, seed, 'map');
  seedStream(words, Word.DropStream, seed, 'drops');
  seedStream(words, Word.EnemyStream, seed, 'enemies');
  seedStream(words, Word.TieStream, seed, 'ties');
}

function placeDrawnMap(state: State, map: readonly string[]): void {
  const { tiles, setup } = state;
  for (let y = 0; y < setup.height; y++) {
    for (let x = 0; x < setup.width; x++) {
      const cell = cellAt(setup, x, y);
      const symbol = map[y][x];
      const powerUp = POWER_UP_SYMBOLS.indexOf(symbol) + PowerUp.Bomb;
      if (symbol === '+') tiles[cell] = Tile.Block;
      else if (symbol !== '#') tiles[cell] = withPowerUp(Tile.Floor, powerUp);
      if (START_SYMBOLS.includes(symbol)) addPlayer(state, START_SYMBOLS.indexOf(symbol), cell);
      if (ENEMY_SYMBOLS.includes(symbol)) addEnemy(state, ENEMY_SYMBOLS.indexOf(symbol), cell);
    }
  }
}

function generateMap(state: State): void {
  const { setup } = state;
  placeBlocks(state);
  for (let seat = 0; seat < setup.seats; seat++) {
    addPlayer(state, seat, cellAt(setup, startX(setup, seat), startY(setup, seat)));
  }
  if (!setup.isBattle) placeEnemies(state);
}

// Seats start top left, bottom right, top right, bottom left.

function startX({ width }: Grid, seat: number): number {
  return seat === 1 || seat === 2 ? width - 2 : 1;
}

function startY({ height }: Grid, seat: number): number {
  return seat === 1 || seat === 3 ? height - 2 : 1;
}

/** The outer wall and the pillars of a generated map. */
export function isFixedWall({ width, height }: Grid, x: number, y: number): boolean {
  return x === 0 || y === 0 || x === width - 1 || y === height - 1 || (x % 2 === 0 && y % 2 === 0);
}

function placeBlocks({ tiles, setup }: State): void {
  const { width, height, isBattle, mapStream } = setup;
  const percent = blockPercentOf(setup.config);
  const corners = isBattle ? Max.Seats : setup.seats;
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      if (isFixedWall(setup, x, y)) continue;
      const cell = cellAt(setup, x, y);
      // A battle map is its top left quarter, mirrored.
      if (isBattle && 2 * y > height) tiles[cell] = tiles[cellAt(setup, x, height - 1 - y)];
      else if (isBattle && 2 * x > width) tiles[cell] = tiles[cellAt(setup, width - 1 - x, y)];
      else if (isInCorner(setup, corners, x, y)) tiles[cell] = Tile.Floor;
      else tiles[cell] = nextBelow(mapStream, 0, 100) < percent ? Tile.Block : Tile.Floor;
    }
  }
}

function isInCorner(grid: Grid, seats: number, x: number, y: number): boolean {
  for (let seat = 0; seat < seats; seat++) {
    const reach = Math.max(Math.abs(x - startX(grid, seat)), Math.abs(y - startY(grid, seat)));
    if (reach <= CORNER_REACH) return true;
  }
  return false;
}

function mayHoldEnemy(grid: Grid, seats: number, x: number, y: number): boolean {
  for (let seat = 0; seat < seats; seat++) {
    const distance = Math.abs(x - startX(grid, seat)) + Math.abs(y - startY(grid, seat));
    if (distance < ENEMY_DISTANCE) return false;
  }
  return !isFixedWall(grid, x, y);
}

export function hasRoomForEnemy(grid: Grid, seats: number): boolean {
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) if (mayHoldEnemy(grid, seats, x, y)) return true;
  }
  return false;
}

function placeEnemies(state: State): void {
  const { setup } = state;
  const { config, mapStream, queue: spots } = setup;
  // The spots that are ready for an enemy come first. The others need a block or two cleared.
  let count = 0;
  let ready = 0;
  for (let y = 0; y < setup.height; y++) {
    for (let x = 0; x < setup.width; x++) {
      if (!mayHoldEnemy(setup, setup.seats, x, y)) continue;
      const cell = cellAt(setup, x, y);
      const isReady = state.tiles[cell] === Tile.Floor && isBesideFloor(state, cell);
      spots[count] = cell;
      if (isReady) swap(spots, count, ready++);
      count++;
    }
  }
  for (let index = 0; index < Math.min(enemiesOfLevel(config.level), count); index++) {
    const choices = (index < ready ? ready : count) - index;
    swap(spots, index, index + nextBelow(mapStream, 0, choices));
    clearRoomAt(state, spots[index]);
    addEnemy(state, speciesOfLevel(config.level, index), spots[index]);
  }
}

function swap(list: number[], first: number, second: number): void {
  const item = list[first];
  list[first] = list[second];
  list[second] = item;
}

function isBesideFloor({ tiles, setup }: State, cell: number): boolean {
  for (let heading = Heading.Up; heading <= Heading.Right; heading++) {
    if (tiles[cell + setup.steps[heading]] === Tile.Floor) return true;
  }
  return false;
}

function clearRoomAt(state: State, cell: number): void {
  const { tiles, setup } = state;
  tiles[cell] = Tile.Floor;
  while (!isBesideFloor(state, cell)) {
    const neighbour = cell + setup.steps[Heading.Up + nextBelow(setup.mapStream, 0, 4)];
    if (tiles[neighbour] === Tile.Block) tiles[neighbour] = Tile.Floor;
  }
}
