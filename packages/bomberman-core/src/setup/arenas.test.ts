import { describe, expect, it } from 'vitest';
import { ARENAS, MAP_SYMBOLS, TILES } from '../index.ts';
import { findSymbol } from './maps.ts';

const WAYS = { '^': [0, -1], v: [0, 1], '<': [-1, 0], '>': [1, 0] };
const OPPOSITE = { '^': 'v', v: '^', '<': '>', '>': '<' };

const kindOf = (symbol) =>
  MAP_SYMBOLS.starts.includes(symbol)
    ? 'start'
    : (Object.keys(TILES).find((kind) => TILES[kind].symbols.includes(symbol)) ?? symbol);

it('has six arenas that use every kind of tile', () => {
  const tilesOf = ({ rows }) =>
    Object.keys(TILES).filter((kind) => [...rows.join('')].map(kindOf).includes(kind));
  expect(Object.entries(ARENAS).map(([name, arena]) => [name, ...tilesOf(arena)])).toEqual([
    ['factory', 'conveyor'],
    ['rink', 'ice'],
    ['portals', 'teleporter'],
    ['roundabout', 'conveyor'],
    ['crossroads', 'conveyor', 'teleporter'],
    ['carnival', 'conveyor', 'ice', 'teleporter'],
  ]);
});

describe.each(Object.entries(ARENAS))('%s', (_, { rows }) => {
  const tiles = rows.flatMap((row, y) => [...row].map((symbol, x) => ({ x, y, symbol })));
  const starts = [...MAP_SYMBOLS.starts].flatMap((symbol) => findSymbol(rows, symbol));
  const at = (x, y) => tiles[y * 19 + x];

  /** The tiles within `steps` of a start, over those that `isOpen` accepts. */
  function reach({ x, y }, isOpen, steps) {
    const found = new Set([at(x, y)]);
    for (let step = 0; step < steps; step++) {
      for (const tile of [...found]) {
        const around = Object.values(WAYS).map(([dx, dy]) => at(tile.x + dx, tile.y + dy));
        for (const next of around) if (isOpen(next.symbol)) found.add(next);
      }
    }
    return [...found];
  }

  it('has eight starts, the first four in the corners', () => {
    expect(rows.map((row) => row.length)).toEqual(Array(13).fill(19));
    expect(starts).toHaveLength(8);
    expect([rows[1][1], rows[11][17], rows[1][17], rows[11][1]].join('')).toBe('1234');
  });

  it('has the same kinds of tile when mirrored on either axis', () => {
    const kinds = rows.map((row) => [...row].map(kindOf));
    expect(kinds.toReversed()).toEqual(kinds);
    expect(kinds.map((row) => row.toReversed())).toEqual(kinds);
  });

  it('has the same belts and teleporter pairs after a half turn', () => {
    for (const { x, y, symbol } of tiles) {
      if (!MAP_SYMBOLS.tiles.includes(symbol)) continue;
      expect(at(18 - x, 12 - y).symbol, `${x}, ${y}`).toBe(OPPOSITE[symbol] ?? symbol);
    }
  });

  it('gives each start plain floor to hide on from all the first bombs, whatever the blocks', () => {
    const isHit = (tile) =>
      starts.some(({ x, y }) => {
        const [across, down] = [Math.abs(x - tile.x), Math.abs(y - tile.y)];
        return across * down === 0 && across + down <= 2;
      });
    for (const start of starts) {
      const near = reach(start, (symbol) => symbol === '.', 3);
      expect(near.every(isHit), JSON.stringify(start)).toBe(false);
    }
  });

  it('keeps the starts five tiles apart', () => {
    for (const [index, a] of starts.entries()) {
      for (const b of starts.slice(index + 1)) {
        expect(Math.abs(a.x - b.x) + Math.abs(a.y - b.y)).toBeGreaterThanOrEqual(5);
      }
    }
  });

  it('walls nothing off, and runs no belt into a wall', () => {
    const open = tiles.filter(({ symbol }) => symbol !== '#');
    expect(reach(starts[0], (symbol) => symbol !== '#', 40)).toHaveLength(open.length);
    for (const { x, y, symbol } of open.filter((tile) => tile.symbol in WAYS)) {
      expect(at(x + WAYS[symbol][0], y + WAYS[symbol][1]).symbol).not.toBe('#');
    }
  });
});
