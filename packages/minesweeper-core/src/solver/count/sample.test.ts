import { createRng } from '@games/kernel';
import { expect, test } from 'vitest';
import { allLayouts, neighbours, scatter } from '../boards.fixture.ts';
import { sampleLayout } from './sample.ts';

test('every layout that fits is drawn about equally often', () => {
  // Two regions whose counts of mines vary, and an interior.
  const position = { rows: ['#1#1###1#1#', '###########'], mines: 4 };
  const layouts = allLayouts(position).map((layout) => layout.map((mine) => '.*'[mine]).join(''));
  const drawn = new Map(layouts.map((layout) => [layout, 0]));
  const each = 40;
  for (let seed = 0; seed < each * layouts.length; seed++) {
    const layout = sampleLayout(position, { seed }).join('');
    drawn.set(layout, drawn.get(layout) + 1);
  }
  expect(drawn.size).toBe(layouts.length);
  const chiSquared = [...drawn.values()].reduce((sum, n) => sum + (n - each) ** 2 / each, 0);
  expect(chiSquared).toBeLessThan(layouts.length + 4 * Math.sqrt(2 * layouts.length));
});

test('a layout fits the numbers and the total of a large position', () => {
  const rng = createRng('samples');
  for (let seed = 0; seed < 60; seed++) {
    const { rows, mines } = scatter(rng, 30, 16, 0.2, 0.1 + 0.1 * rng.int(8));
    const layout = sampleLayout({ rows, mines }, { seed }).join('');
    const shown = [...rows.join('')].map((symbol, cell) =>
      symbol === '#' || layout[cell] === '*'
        ? '#'
        : neighbours(cell, 30, 16).filter((other) => layout[other] === '*').length,
    );
    expect(shown.join('')).toBe(rows.join(''));
    expect(layout.split('*').length - 1).toBe(mines);
  }
});

test('a seed repeats its layout, and an impossible position throws', () => {
  const position = { rows: ['1#######', '########'], mines: 5 };
  expect(sampleLayout(position, { seed: 'a' })).toEqual(sampleLayout(position, { seed: 'a' }));
  expect(() => sampleLayout({ rows: ['2#'], mines: 1 })).toThrow('no layout fits');
});
