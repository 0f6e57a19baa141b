import { definition, GameError, type Point } from '@games/bomberman-core';
import { type Draft, sizeOf } from './draft.ts';
import { ENEMIES, STARTS } from './tools.ts';

/** Why a map cannot be played. */
export type Fault =
  | { type: 'no-start' | 'one-start' | 'no-enemy' }
  | { type: 'start-twice' | 'start-skipped'; start: number; at: Point }
  | { type: 'other'; detail: string };

const PLACE = /map row (\d+), column (\d+)/;

/** The engine decides whether a map is playable. This only puts its refusal in a form to translate. */
export function findFault({ map, mode }: Draft): Fault | undefined {
  try {
    definition.parseOptions({ map, mode, seed: 'any' });
    return undefined;
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    return explain({ map, mode }, error.message);
  }
}

function explain({ map, mode }: Draft, detail: string): Fault {
  const count = (symbols: string): number =>
    [...map.join('')].filter((symbol) => symbols.includes(symbol)).length;
  const place = PLACE.exec(detail);
  if (place) {
    const at = { x: Number(place[2]), y: Number(place[1]) };
    const symbol = map[at.y]?.[at.x] ?? '#';
    if (!STARTS.includes(symbol)) return { type: 'other', detail };
    return { type: count(symbol) > 1 ? 'start-twice' : 'start-skipped', start: Number(symbol), at };
  }
  if (count(STARTS) === 0) return { type: 'no-start' };
  if (mode === 'battle' && count(STARTS) === 1) return { type: 'one-start' };
  if (mode === 'classic' && count(ENEMIES) === 0) return { type: 'no-enemy' };
  return { type: 'other', detail };
}

/**
 * Whom walls keep from the players: enemies in a classic game, rivals in a battle. The engine
 * plays such a map, but it is rarely what its author meant.
 */
export function findWalledOff({ map, mode }: Draft): Point[] {
  const { width } = sizeOf(map);
  const symbols = [...map.join('')];
  const tilesOf = (wanted: string): number[] =>
    symbols.flatMap((symbol, index) => (wanted.includes(symbol) ? index : []));

  const reached = new Set(tilesOf(mode === 'classic' ? STARTS : '1'));
  // A set's iterator also visits what is added on the way.
  for (const index of reached) {
    const x = index % width;
    const beside = [x > 0 ? index - 1 : -1, x < width - 1 ? index + 1 : -1];
    for (const next of [index - width, index + width, ...beside]) {
      if ((symbols[next] ?? '#') !== '#') reached.add(next);
    }
  }
  return tilesOf(mode === 'classic' ? ENEMIES : STARTS)
    .filter((index) => !reached.has(index))
    .map((index) => ({ x: index % width, y: Math.floor(index / width) }));
}
