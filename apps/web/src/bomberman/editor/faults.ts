// What keeps a map from being played, or from being won.

import { type ErrorDetails, MAP_SYMBOLS, type Point, TILES } from '@games/bomberman-core';
import { type Draft, findTiles, sizeOf } from './draft.ts';
import { findRefusal, optionsOf } from './options.ts';

const { starts, enemies, wall } = MAP_SYMBOLS;

/** Why the engine refuses to play a map, if it does. */
export function findFault(draft: Draft): ErrorDetails | undefined {
  return findRefusal(optionsOf(draft));
}

/** The tiles that a fault is about. */
export function tilesAtFault({ map }: Draft, fault: ErrorDetails): Point[] {
  if ('column' in fault) return [{ x: fault.column, y: fault.row }];
  // The only number that a draft can have out of range is that of its players.
  if (fault.reason !== 'out-of-range') return [];
  return [...starts.slice(fault.max)].flatMap((start) => findTiles(map, start));
}

/**
 * The enemies in a classic game, or the rivals in a battle, that walls cut off from the players,
 * found by a flood fill that also follows teleporters.
 * The engine plays such a map, but it is rarely what its author meant.
 */
export function findWalledOff({ map, mode }: Draft): Point[] {
  const { width } = sizeOf(map);
  const symbols = [...map.join('')];
  const tilesOf = (wanted: string): number[] =>
    symbols.flatMap((symbol, index) => (wanted.includes(symbol) ? index : []));

  const reached = new Set(tilesOf(mode === 'classic' ? starts : '1'));
  // A set's iterator also visits what is added on the way.
  for (const index of reached) {
    const x = index % width;
    const beside = [x > 0 ? index - 1 : -1, x < width - 1 ? index + 1 : -1];
    const symbol = symbols[index] ?? wall;
    const pads = TILES.teleporter.symbols.includes(symbol) ? tilesOf(symbol) : [];
    for (const next of [index - width, index + width, ...beside, ...pads]) {
      if ((symbols[next] ?? wall) !== wall) reached.add(next);
    }
  }
  return tilesOf(mode === 'classic' ? enemies : starts)
    .filter((index) => !reached.has(index))
    .map((index) => ({ x: index % width, y: Math.floor(index / width) }));
}
