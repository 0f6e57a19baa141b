import { createBomberman, type Mode, type Point } from '@games/bomberman-core';
import { STARTS, type Tool } from './tools.ts';

/** A map in the making. It is a rectangle of known symbols, but may not be playable yet. */
export interface Draft {
  readonly map: string[];
  readonly mode: Mode;
}

export const SHORTEST_SIDE = 3;
export const LONGEST_SIDE = 63;

export const FIRST_DRAFT: Draft = {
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

export function isSameDraft(one: Draft, other: Draft): boolean {
  return one.mode === other.mode && one.map.join() === other.map.join();
}

/** Paints the tiles that lie on the map. There is one of each start, so painting it moves it. */
export function paint(map: readonly string[], tiles: readonly Point[], tool: Tool): string[] {
  const onMap = tiles.filter(({ x, y }) => map[y]?.[x] !== undefined);
  const isMoved = STARTS.includes(tool) && onMap.length > 0;
  const painted = map.map((row) => (isMoved ? row.replaceAll(tool, '.') : row));
  for (const { x, y } of isMoved ? onMap.slice(-1) : onMap) {
    const row = painted[y] ?? '';
    painted[y] = row.slice(0, x) + tool + row.slice(x + 1);
  }
  return painted;
}

/** Paints the same in all four quarters, but for starts, and never over a start elsewhere. */
export function paintMirrored(
  map: readonly string[],
  tiles: readonly Point[],
  tool: Tool,
): string[] {
  if (STARTS.includes(tool)) return paint(map, tiles, tool);
  const { width, height } = sizeOf(map);
  const images = tiles.flatMap(({ x, y }) => [
    { x: width - 1 - x, y },
    { x, y: height - 1 - y },
    { x: width - 1 - x, y: height - 1 - y },
  ]);
  const free = images.filter(({ x, y }) => !STARTS.includes(map[y]?.[x] ?? '#'));
  return paint(map, [...tiles, ...free], tool);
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
  const isWalledRight = map.every((row) => row.endsWith('#'));
  const rows = map.map((row) => {
    const kept = isWalledRight ? row.slice(0, -1) : row;
    const fitted = kept.padEnd(width, /^#+$/.test(row) ? '#' : '.').slice(0, width);
    return isWalledRight ? `${fitted.slice(0, -1)}#` : fitted;
  });
  const edge = (index: number): string => (rows.every((row) => row.at(index) === '#') ? '#' : '.');
  const newRow = edge(0) + '.'.repeat(width - 2) + edge(-1);
  const bottom = /^#+$/.test(rows.at(-1) ?? '') ? rows.splice(-1) : [];
  return [
    ...Array.from({ length: height - bottom.length }, (_, y) => rows[y] ?? newRow),
    ...bottom,
  ];
}

const ENEMY_TOOLS = { drifter: 'd', stalker: 's', tracker: 't', evader: 'e' } as const;
const SMALLEST_GENERATED = 9;

/** One of the engine's own maps, of the nearest size that it makes: odd, and 9 or more. */
export function generateDraft({ map, mode }: Draft, seed?: string): Draft {
  const { width, height } = sizeOf(map);
  const side = (length: number): number => Math.max(SMALLEST_GENERATED, length + 1 - (length % 2));
  const game = createBomberman({ mode, width: side(width), height: side(height), seed });
  const { rows, players, enemies } = game.view();
  const grid = rows.map((row) => [...row]);
  const place = ({ x, y }: Point, symbol: string): unknown => grid[y]?.splice(x, 1, symbol);
  for (const [seat, player] of players.entries()) place(player, STARTS.charAt(seat));
  for (const enemy of enemies) place(enemy, ENEMY_TOOLS[enemy.kind]);
  return { mode, map: grid.map((row) => row.join('')) };
}
