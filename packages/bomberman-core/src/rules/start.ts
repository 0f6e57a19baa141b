// Fills in the state at tick 0: the map, drawn or generated, and its players and enemies.

import { nextBelow, seedStream } from '@games/kernel';
import { ENEMY_DISTANCE, SPIRALS } from '../setup/constants.ts';
import { blockPercentOf, enemiesOfLevel, enemyKindOfLevel } from '../setup/levels.ts';
import { isFixedWall, isNearStart, startX, startY } from '../setup/maps.ts';
import { CHANCE_BLOCK, MAP_SYMBOLS } from '../setup/tables.ts';
import { Heading } from '../state/headings.ts';
import {
  cellAt,
  columnOf,
  Max,
  Mover,
  Party,
  playerAt,
  rowOf,
  Tile,
  Word,
  withPowerUp,
} from '../state/layout.ts';
import { cellOfSeat, type State } from '../state/state.ts';
import { addBoss } from './boss.ts';
import { addEnemy } from './enemies.ts';
import { addPlayer } from './players.ts';

/** `state` must be empty. */
export function startGame(state: State, seed: string): void {
  const { setup } = state;
  const { config, isBattle } = setup;
  seedStreams(state, seed);
  if (setup.rows) {
    placeDrawnMap(state, setup.rows);
  } else {
    placeBlocks(state);
    for (let seat = 0; seat < setup.seatCount; seat++) {
      addPlayer(state, seat, cellAt(setup, startX(setup, seat), startY(setup, seat)));
    }
  }
  if (!config.map && setup.seatCount > Max.UsualSeats) shuffleStarts(state);
  if (setup.boss) addBoss(state, setup.boss, setup.bossStartCell);
  else if (!config.map && !isBattle) placeEnemies(state);
  if (isBattle) state.spiral = drawForMap(state, SPIRALS);
}

export function seedStreams({ words, party, setup }: State, seed: string): void {
  seedStream(words, Word.MapStream, seed, 'map');
  seedStream(words, Word.DropStream, seed, 'drops');
  seedStream(words, Word.EnemyStream, seed, 'enemies');
  seedStream(words, Word.TieStream, seed, 'ties');
  if (setup.isParty) seedStream(party, Party.DiseaseStream, seed, 'diseases');
  if (setup.boss) seedStream(party, Party.BossStream, seed, 'boss');
}

export function drawForMap({ words }: State, bound: number): number {
  return nextBelow(words, Word.MapStream, bound);
}

function placeDrawnMap(state: State, map: readonly string[]): void {
  const { tiles, setup } = state;
  for (let y = 0; y < setup.height; y++) {
    for (let x = 0; x < setup.width; x++) {
      const cell = cellAt(setup, x, y);
      const symbol = map[y][x];
      const powerUp = MAP_SYMBOLS.powerUps.indexOf(symbol) + 1;
      const seat = MAP_SYMBOLS.starts.indexOf(symbol);
      const enemyKind = MAP_SYMBOLS.enemies.indexOf(symbol);
      if (symbol === '+') tiles[cell] = Tile.Block;
      else if (symbol === CHANCE_BLOCK) tiles[cell] = drawArenaBlock(state, map, x, y);
      else if (symbol !== '#') tiles[cell] = withPowerUp(Tile.Floor, powerUp);
      if (setup.hasFloor) state.floor[cell] = MAP_SYMBOLS.tiles.indexOf(symbol) + 1;
      if (seat >= 0 && seat < setup.seatCount) addPlayer(state, seat, cell);
      if (enemyKind >= 0) addEnemy(state, enemyKind, cell);
    }
  }
}

/** A block by chance, or the same as its mirror image in the top left quarter. */
function drawArenaBlock(state: State, map: readonly string[], x: number, y: number): Tile {
  const { setup } = state;
  const left = Math.min(x, setup.width - 1 - x);
  const top = Math.min(y, setup.height - 1 - y);
  if ((left < x || top < y) && map[top][left] === CHANCE_BLOCK)
    return state.tiles[cellAt(setup, left, top)];
  return drawForMap(state, 100) < blockPercentOf(setup.config) ? Tile.Block : Tile.Floor;
}

/** No rectangle has more than four starts that are alike, so chance deals them out (Fisher–Yates). */
function shuffleStarts(state: State): void {
  for (let seat = state.setup.seatCount - 1; seat > 0; seat--) {
    swap(
      state.data,
      playerAt(seat) + Mover.Cell,
      playerAt(drawForMap(state, seat + 1)) + Mover.Cell,
    );
  }
}

function placeBlocks(state: State): void {
  const { tiles, setup } = state;
  const { width, height, isBattle } = setup;
  const percent = blockPercentOf(setup.config);
  const battleStarts = setup.seatCount > Max.UsualSeats ? Max.Seats : Max.UsualSeats;
  const starts = isBattle ? battleStarts : setup.seatCount;
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      if (isFixedWall(setup, x, y)) continue;
      const cell = cellAt(setup, x, y);
      // A battle map is its top left quarter, mirrored.
      if (isBattle && 2 * y > height) tiles[cell] = tiles[cellAt(setup, x, height - 1 - y)];
      else if (isBattle && 2 * x > width) tiles[cell] = tiles[cellAt(setup, width - 1 - x, y)];
      else if (isNearStart(setup, starts, x, y)) tiles[cell] = Tile.Floor;
      else tiles[cell] = drawForMap(state, 100) < percent ? Tile.Block : Tile.Floor;
    }
  }
}

function placeEnemies(state: State): void {
  const { tiles, setup } = state;
  const { config, queue: spots } = setup;
  // A partial Fisher–Yates shuffle picks the spots. Those beside free floor are used up first,
  // since the others need a block or two cleared.
  let count = 0;
  let ready = 0;
  for (let y = 0; y < setup.height; y++) {
    for (let x = 0; x < setup.width; x++) {
      if (!mayHoldEnemy(state, x, y)) continue;
      const cell = cellAt(setup, x, y);
      const isReady = tiles[cell] === Tile.Floor && isBeside(state, cell, Tile.Floor);
      spots[count] = cell;
      if (isReady) swap(spots, count, ready++);
      count++;
    }
  }
  for (let index = 0; index < Math.min(enemiesOfLevel(config.level), count); index++) {
    const choices = (index < ready ? ready : count) - index;
    swap(spots, index, index + drawForMap(state, choices));
    const cell = spots[index];
    tiles[cell] = Tile.Floor;
    while (!isBeside(state, cell, Tile.Floor)) {
      const neighbour = cell + setup.cellSteps[Heading.Up + drawForMap(state, 4)];
      if (tiles[neighbour] === Tile.Block) tiles[neighbour] = Tile.Floor;
    }
    addEnemy(state, enemyKindOfLevel(config.level, index), cell);
  }
}

function mayHoldEnemy(state: State, x: number, y: number): boolean {
  const { tiles, setup } = state;
  const cell = cellAt(setup, x, y);
  if (tiles[cell] !== Tile.Floor && tiles[cell] !== Tile.Block) return false;
  for (let seat = 0; seat < setup.seatCount; seat++) {
    const start = cellOfSeat(state, seat);
    if (Math.abs(x - columnOf(setup, start)) + Math.abs(y - rowOf(setup, start)) < ENEMY_DISTANCE)
      return false;
  }
  // Only an arena can have a tile that is walled in.
  return !setup.rows || isBeside(state, cell, Tile.Floor) || isBeside(state, cell, Tile.Block);
}

function swap(list: number[] | Int16Array, first: number, second: number): void {
  const item = list[first];
  list[first] = list[second];
  list[second] = item;
}

function isBeside({ tiles, setup }: State, cell: number, tile: Tile): boolean {
  for (let heading = Heading.Up; heading <= Heading.Right; heading++) {
    if (tiles[cell + setup.cellSteps[heading]] === tile) return true;
  }
  return false;
}
