import { createRng } from '@games/kernel';
import { expect, it } from 'vitest';
import { createMinesweeper } from '../../index.ts';
import { allLayouts, neighbours, scatter } from '../boards.fixture.ts';
import { analyze, explain, explainCell, generateNoGuess } from '../index.ts';

const cells = (text = '') =>
  (text.match(/\d+,\d+/g) ?? []).map((pair) => {
    const [x, y] = pair.split(',').map(Number);
    return { x, y };
  });

it.each([
  ['single', ['1#1###'], 2, { numbers: '0,0', mines: '1,0' }],
  ['single', ['1F1###'], 2, { numbers: '2,0', knownMines: '1,0', safe: '3,0' }],
  ['single', ['0F###'], 1, { numbers: '0,0', safe: '1,0' }],
  ['subset', ['11##', '####'], 2, { numbers: '0,0 1,0', safe: '2,0 2,1' }],
  ['subset', ['13##', '####'], 4, { numbers: '0,0 1,0', mines: '2,0 2,1' }],
  ['overlap', ['#13###', '######'], 5, { numbers: '1,0 2,0', safe: '0,0 0,1', mines: '3,0 3,1' }],
  ['mine-count', ['1F##'], 1, { knownMines: '1,0', safe: '2,0 3,0' }],
  ['mine-count', ['#1###'], 1, { numbers: '1,0', safe: '3,0 4,0' }],
])('explains by %s in %j', (kind, rows, mines, expected) => {
  expect(explain({ rows, mines })).toEqual({
    kind,
    numbers: cells(expected.numbers),
    knownMines: cells(expected.knownMines),
    safe: cells(expected.safe),
    mines: cells(expected.mines),
  });
});

it('gives null when only a guess is left, whatever the flags claim', () => {
  expect(explain({ rows: ['F1#'], mines: 1 })).toBeNull();
  expect(explain(createMinesweeper().view())).toBeNull();
});

/** Whether the deduction's own numbers and known mines force its cells, by trying every way. */
function holdsAlone({ numbers, knownMines, safe, mines }, rows) {
  const [width, height] = [rows[0].length, rows.length];
  const index = ({ x, y }) => y * width + x;
  const known = knownMines.map(index);
  const around = numbers.map((cell) => neighbours(index(cell), width, height));
  const free = [...new Set(around.flat())].filter(
    (cell) => !/\d/.test(rows.join('')[cell]) && !known.includes(cell),
  );
  for (let bits = 0; bits < 2 ** free.length; bits++) {
    const layout = [...known, ...free.filter((_, place) => (bits >> place) & 1)];
    const fits = numbers.every(
      ({ x, y }, at) => around[at].filter((cell) => layout.includes(cell)).length === +rows[y][x],
    );
    const agrees =
      safe.every((cell) => free.includes(index(cell)) && !layout.includes(index(cell))) &&
      mines.every((cell) => layout.includes(index(cell)));
    if (fits && !agrees) return false;
  }
  return true;
}

it('gives an argument that stands by itself whenever anything can be proved', () => {
  const rng = createRng('explain');
  const kinds = new Set();
  for (let round = 0; round < 1200; round++) {
    const position = scatter(rng, 5, 3, 0.3, 0.45);
    const layouts = allLayouts(position);
    const symbols = [...position.rows.join('')];
    const isDecided = (cell) => layouts.every((layout) => layout[cell] === layouts[0][cell]);
    const deduction = explain(position);
    expect(deduction !== null).toBe(
      symbols.some((symbol, cell) => symbol === '#' && isDecided(cell)),
    );
    if (!deduction) continue;
    kinds.add(deduction.kind);
    expect(deduction.safe.length + deduction.mines.length).toBeGreaterThan(0);
    expect(analyze(position).safe).toEqual(expect.arrayContaining(deduction.safe));
    expect(holdsAlone(deduction, position.rows)).toBe(deduction.kind !== 'mine-count');
  }
  expect([...kinds].sort()).toEqual(['group', 'mine-count', 'overlap', 'single', 'subset']);
});

it('leads a player who follows it through a no-guess board', () => {
  const { layout, start } = generateNoGuess({ width: 30, height: 16, mines: 99, seed: 'hints' });
  const game = createMinesweeper({ layout });
  game.command({ type: 'reveal', ...start });
  while (game.status === 'playing') {
    const { safe, mines } = explain(game.view());
    for (const cell of mines) game.command({ type: 'flag', ...cell });
    for (const cell of safe) game.command({ type: 'reveal', ...cell });
  }
  expect(game.status).toBe('won');
});

it('explainCell gives the argument for that cell, though a simpler one lies elsewhere', () => {
  const wall = { rows: ['#######', '1121111', '0000000'], mines: 3 };
  expect(explain(wall).safe).not.toContainEqual({ x: 4, y: 0 });
  expect(explainCell(wall, { x: 4, y: 0 }).safe).toContainEqual({ x: 4, y: 0 });
  expect(explainCell(wall, { x: 1, y: 0 })).toMatchObject({ kind: 'overlap' });
  expect(explainCell(wall, { x: 1, y: 1 })).toBeNull();
  expect(explainCell({ rows: ['##', '11'], mines: 1 }, { x: 0, y: 0 })).toBeNull();
  expect(() => explainCell(wall, { x: 7, y: 0 })).toThrow('cell.x must be');
});
