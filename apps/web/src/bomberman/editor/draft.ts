// A map being drawn, and the pure functions that change it.

import {
  type BombermanOptions,
  type BossKind,
  createBomberman,
  ENEMIES,
  LIMITS,
  MAP_SYMBOLS,
  type Mode,
  type Point,
  TILES,
} from '@games/bomberman-core';

const { starts, floor, wall } = MAP_SYMBOLS;
const teleporters = TILES.teleporter.symbols;
/** The symbols that a map holds once at most. */
const SINGLES = starts + MAP_SYMBOLS.boss;
const FLIPPED_ACROSS: Readonly<Record<string, string>> = { '<': '>', '>': '<' };
const FLIPPED_DOWN: Readonly<Record<string, string>> = { '^': 'v', v: '^' };

/** What the boss's brush paints until another is chosen. */
export const FIRST_BOSS: BossKind = 'hornet';

/**
 * A rectangle of known symbols, which may not be playable yet, and its rules. It remembers its
 * teams while it is classic, and its boss while it is a battle.
 */
export interface Draft extends Pick<BombermanOptions, 'rules' | 'items' | 'teams' | 'boss'> {
  readonly map: string[];
  readonly mode: Mode;
}

export const BLANK_DRAFT: Draft = {
  mode: 'classic',
  map: [
    '#############',
    '#1..........#',
    '#.#.#.#.#.#.#',
    '#...........#',
    '#.#.#.#.#.#.#',
    '#...........#',
    '#.#.#.#.#.#.#',
    '#...........#',
    '#.#.#.#.#.#.#',
    '#...........#',
    '#.#.#.#.#.#.#',
    '#..........d#',
    '#############',
  ],
};

export interface Size {
  width: number;
  height: number;
}

export function sizeOf(map: readonly string[]): Size {
  return { width: map[0]?.length ?? 0, height: map.length };
}

export function findTiles(map: readonly string[], symbol: string): Point[] {
  return map.flatMap((row, y) => [...row].flatMap((each, x) => (each === symbol ? { x, y } : [])));
}

/** The draft with other tiles. Painting the boss's start brings a boss, and erasing it ends one. */
export function withMap(draft: Draft, map: string[]): Draft {
  const hasBoss = (rows: string[]): boolean => rows.join('').includes(MAP_SYMBOLS.boss);
  if (hasBoss(map) === hasBoss(draft.map)) return { ...draft, map };
  return { ...draft, map, boss: hasBoss(map) ? (draft.boss ?? FIRST_BOSS) : undefined };
}

function fill(map: readonly string[], tiles: readonly Point[], symbol: string): string[] {
  const filled = [...map];
  for (const { x, y } of tiles) {
    const row = filled[y];
    if (row?.[x]) filled[y] = row.slice(0, x) + symbol + row.slice(x + 1);
  }
  return filled;
}

export function erase(map: readonly string[], symbol: string): string[] {
  return map.map((row) => row.replaceAll(symbol, floor));
}

function lastOnMap(map: readonly string[], tiles: readonly Point[]): Point | undefined {
  return tiles.findLast(({ x, y }) => map[y]?.[x]);
}

/**
 * Paints the tiles that lie on the map. A start, the boss or a teleporter goes only where the stroke
 * ends. If the map has its fill of them, the nearest one moves there.
 */
export function paint(map: readonly string[], tiles: readonly Point[], symbol: string): string[] {
  const end = lastOnMap(map, tiles);
  if (!end || !(SINGLES + teleporters).includes(symbol)) return fill(map, tiles, symbol);
  const distance = ({ x, y }: Point): number => Math.hypot(x - end.x, y - end.y);
  const farthestFirst = findTiles(map, symbol).sort((a, b) => distance(b) - distance(a));
  const kept = teleporters.includes(symbol) ? farthestFirst.slice(0, 1) : [];
  return fill(erase(map, symbol), [...kept, end], symbol);
}

/**
 * Paints in all four quarters, and turns conveyors as a mirror would. Starts and the boss are neither
 * mirrored nor covered by a mirror image.
 */
export function paintMirrored(
  map: readonly string[],
  tiles: readonly Point[],
  symbol: string,
): string[] {
  const end = lastOnMap(map, tiles);
  if (!end || SINGLES.includes(symbol)) return paint(map, tiles, symbol);
  if (teleporters.includes(symbol)) return paintPairs(map, end, symbol);
  const across = FLIPPED_ACROSS[symbol] ?? symbol;
  const down = FLIPPED_DOWN[symbol] ?? symbol;
  // Where images overlap, as on the map's middle lines, the one that is turned less wins.
  let painted = fill(map, imagesOf(map, tiles, 'opposite'), FLIPPED_DOWN[symbol] ?? across);
  painted = fill(painted, imagesOf(map, tiles, 'down'), down);
  painted = fill(painted, imagesOf(map, tiles, 'across'), across);
  return fill(painted, tiles, symbol);
}

/** The mirror images that may be painted over. */
function imagesOf(
  map: readonly string[],
  tiles: readonly Point[],
  side: 'across' | 'down' | 'opposite',
): Point[] {
  const { width, height } = sizeOf(map);
  return tiles
    .map(({ x, y }) => ({
      x: side === 'down' ? x : width - 1 - x,
      y: side === 'across' ? y : height - 1 - y,
    }))
    .filter(({ x, y }) => !SINGLES.includes(map[y]?.[x] ?? wall));
}

/**
 * Pairs a teleporter with the tile opposite, and puts a second pair in the other two quarters: the
 * one that mirrored it before, or else one that the map does not use yet.
 */
function paintPairs(map: readonly string[], tile: Point, symbol: string): string[] {
  const pair = [tile, ...imagesOf(map, [tile], 'opposite')];
  const painted = fill(erase(map, symbol), pair, symbol);
  const others = [...imagesOf(map, [tile], 'across'), ...imagesOf(map, [tile], 'down')].filter(
    ({ x, y }) => painted[y]?.[x] !== symbol,
  );
  const mirrors = imagesOf(map, [...findTiles(map, symbol), tile], 'across');
  const candidates = [...teleporters].filter((each) => each !== symbol);
  const second =
    candidates.find((each) => mirrors.some(({ x, y }) => map[y]?.[x] === each)) ??
    candidates.find((each) => !painted.join('').includes(each));
  return second && others.length === 2 ? fill(erase(painted, second), others, second) : painted;
}

/** The tiles after `from` up to `to`, so that a quick stroke leaves no gaps. */
export function lineTo(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps }, (_, index) => ({
    x: Math.round(from.x + ((to.x - from.x) * (index + 1)) / steps),
    y: Math.round(from.y + ((to.y - from.y) * (index + 1)) / steps),
  }));
}

/** Adds or cuts at the right and the bottom. A wall along either of those edges moves with it. */
export function resize(map: readonly string[], { width, height }: Size): string[] {
  const isAllWall = (row: string | undefined): boolean => row === wall.repeat(row?.length ?? 0);
  const isWalledRight = map.every((row) => row.endsWith(wall));
  const rows = map.map((row) => {
    const kept = isWalledRight ? row.slice(0, -1) : row;
    const fitted = kept.padEnd(width, isAllWall(row) ? wall : floor).slice(0, width);
    return isWalledRight ? fitted.slice(0, -1) + wall : fitted;
  });
  const edge = (index: number): string =>
    rows.every((row) => row.at(index) === wall) ? wall : floor;
  const newRow = edge(0) + floor.repeat(width - 2) + edge(-1);
  const bottom = isAllWall(rows.at(-1)) ? rows.splice(-1) : [];
  return [
    ...Array.from({ length: height - bottom.length }, (_, y) => rows[y] ?? newRow),
    ...bottom,
  ];
}

/** One of the engine's own maps, of the nearest size that it makes: odd, and 9 or more. */
export function generateDraft({ map, mode }: Draft, seed?: string): Draft {
  const { width, height } = sizeOf(map);
  const side = (length: number): number => Math.max(LIMITS.side.min, length + 1 - (length % 2));
  const game = createBomberman({ mode, width: side(width), height: side(height), seed });
  const { rows, players, enemies } = game.view();
  const grid = rows.map((row) => [...row]);
  const place = ({ x, y }: Point, symbol: string): unknown => grid[y]?.splice(x, 1, symbol);
  for (const [seat, player] of players.entries()) place(player, starts.charAt(seat));
  for (const enemy of enemies) place(enemy, ENEMIES[enemy.kind].symbol);
  return { mode, map: grid.map((row) => row.join('')) };
}
