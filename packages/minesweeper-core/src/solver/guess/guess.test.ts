import { createRng } from '@games/kernel';
import { expect, test } from 'vitest';
import { analyze } from '../analyze.ts';
import { allLayouts, neighbours, scatter, winsByCell } from '../boards.fixture.ts';
import { Budget } from '../budget.ts';
import { CellState, Grid } from '../grid.ts';
import { Solver } from '../solver.ts';
import { isDead } from './dead-cells.ts';
import { WhatIf } from './what-if.ts';

test('a guess among few layouts is as good as any', () => {
  const rng = createRng('endgames');
  let beatsSafest = 0;
  for (let played = 0; played < 400; ) {
    const [width, height] = [2 + rng.int(4), 2 + rng.int(3)];
    const position = scatter(rng, width, height, 0.35, 0.6);
    if (position.rows.join('').replace(/\d/g, '').length > 11) continue;
    const layouts = allLayouts(position);
    const { safe, best: safest } = analyze(position);
    if (safe.length > 0 || layouts.length < 2 || layouts.length > 30) continue;
    played++;
    const wins = winsByCell(layouts, width, height);
    const covered = wins.filter((_, cell) => position.rows.join('')[cell] === '#');
    const { best } = analyze(position, { lookAhead: true });
    expect(wins[best.y * width + best.x], JSON.stringify(position)).toBe(Math.max(...covered));
    if (wins[safest.y * width + safest.x] < Math.max(...covered)) beatsSafest++;
  }
  expect(beatsSafest).toBeGreaterThan(10);
});

test('a 50/50 that nothing can settle is taken before a safer guess', () => {
  // The 4 makes mines of the three cells to its right. Only those could tell the top two apart.
  const position = { rows: ['##', '14', '02'].map((row) => row.padEnd(20, '#')), mines: 12 };
  expect(analyze(position).best).toEqual({ x: 3, y: 0 });
  expect(analyze(position, { lookAhead: true }).best).toEqual({ x: 0, y: 0 });
});

test('a cell that is called dead shows the same number in every layout', () => {
  const rng = createRng('dead');
  let dead = 0;
  for (let round = 0; round < 500; round++) {
    const position = scatter(rng, 4, 4, 0.3, 0.5);
    const layouts = allLayouts(position);
    const symbols = [...position.rows.join('')];
    const grid = new Grid(4, 4, position.mines);
    const at = (cell) => grid.cellAt(cell % 4, cell >> 2);
    for (const [cell, symbol] of symbols.entries()) {
      if (symbol !== '#') grid.open(at(cell), Number(symbol));
    }
    grid.propagate();
    for (const [cell, symbol] of symbols.entries()) {
      if (symbol !== '#' || !isDead(grid, at(cell))) continue;
      const numbers = layouts
        .filter((layout) => !layout[cell])
        .map((layout) => neighbours(cell, 4, 4).filter((other) => layout[other]).length);
      expect(new Set(numbers).size).toBeLessThan(2);
      if (numbers.length > 1) dead++;
    }
  }
  expect(dead).toBeGreaterThan(50);
});

test('each answer to "what if" matches the layouts, and leaves the position as it was', () => {
  const rng = createRng('what if');
  let asked = 0;
  for (let round = 0; round < 150; round++) {
    const position = scatter(rng, 7, 2, 0.3, 0.4);
    const layouts = allLayouts(position);
    const solver = new Solver(7, 2, position.mines);
    const { grid } = solver;
    const at = (cell) => grid.cellAt(cell % 7, Math.floor(cell / 7));
    const symbols = [...position.rows.join('')];
    for (const [cell, symbol] of symbols.entries()) {
      if (symbol !== '#') grid.open(at(cell), Number(symbol));
    }
    solver.useSingleNumbers();
    solver.countLayouts(1e6);
    const { boardCount } = solver.countLayouts(1e6);
    const whatIf = new WhatIf(solver, boardCount, boardCount.total, new Budget(1e9));
    for (const cell of symbols.keys()) {
      if (grid.known[at(cell)] !== CellState.Unknown) continue;
      for (let number = 0; number < 4; number++) {
        const fitting = layouts.filter(
          (layout) =>
            !layout[cell] &&
            neighbours(cell, 7, 2).filter((other) => layout[other]).length === number,
        );
        const chance = whatIf.reveal(at(cell), number)?.chance ?? 0;
        expect(chance).toBeCloseTo(fitting.length / layouts.length, 9);
        asked++;
      }
    }
  }
  expect(asked).toBeGreaterThan(2000);
});
