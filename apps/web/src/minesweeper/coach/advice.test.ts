import { createMinesweeper } from '@games/minesweeper-core';
import { analyze, explain } from '@games/minesweeper-core/solver';
import { expect, test } from 'vitest';
import { describeNeighbours, findUnfinishedNumber } from '../scene/describe.ts';
import { orient } from '../scene/orientation.ts';
import { en } from '../words/en.ts';
import { pl } from '../words/pl.ts';
import {
  captionOf,
  explainDeduction,
  hasPlacementRule,
  reviewGuess,
  suggestGuess,
} from './advice.ts';

function contextOf(rows: string[], t = en, narrow = false) {
  return { rows, t, orientation: orient({ width: rows[0].length, height: rows.length }, narrow) };
}

function hint(rows: string[], mines: number, t = en, narrow = false) {
  const deduction = explain({ rows, mines });
  const to = contextOf(rows, t, narrow);
  return deduction ? explainDeduction(deduction, to) : suggestGuess(analyze({ rows, mines }), to);
}

test.each([
  [
    ['1#'],
    1,
    'The 1 (row 1, column 1) needs a mine in every covered cell it touches. Mine: row 1, column 2.',
  ],
  [['1F1#'], 1, 'The 1 (row 1, column 3) already touches all its mines. Safe: row 1, column 4.'],
  [
    ['##', '11'],
    1,
    'No cell is certainly safe. The best guess is row 1, column 1, with a 50% risk.',
  ],
  [
    ['#1#F'],
    1,
    'The count of the mines that are left decides it. Safe: row 1, column 4. A flag there is wrong.',
  ],
])('the hint for %j with %i mine', (rows, mines, text) => {
  expect(hint(rows, mines).text).toBe(text);
});

test('a hint frames the cells that it decides first, then the numbers', () => {
  expect(hint(['1F1#'], 1).markers).toEqual([
    { cell: { x: 3, y: 0 }, highlight: 'safe' },
    { cell: { x: 2, y: 0 }, highlight: 'clue' },
  ]);
});

test('a hint is in the player’s language, and counts rows as the turned board shows them', () => {
  expect(hint(['1F1#'], 1, pl, true).text).toBe(
    'Liczba 1 (wiersz 3, kolumna 1) ma już wszystkie swoje miny. Bezpieczne: wiersz 4, kolumna 1.',
  );
});

test.each([
  [
    { risk: 0.5, lowestRisk: 0.5 },
    'The move at row 1, column 1 had a 50% risk. A guess was forced: no cell was safe. None was safer.',
  ],
  [
    { risk: 0.5, lowestRisk: 0.2, exact: false },
    'The move at row 1, column 1 had a 50% risk. A guess was forced: no cell was safe. The safest had a 20% risk. These figures are estimates.',
  ],
  [
    { risk: 1, safe: { x: 1, y: 0 } },
    'The numbers showed that the move at row 1, column 1 would hit a mine. No guess was needed: row 1, column 2 was safe.',
  ],
])('the review of %j', (part, text) => {
  const guess = {
    step: 1,
    timeMs: 0,
    x: 0,
    y: 0,
    lowestRisk: 0,
    safe: null,
    exact: true,
    hit: true,
  };
  expect(reviewGuess({ type: 'reveal', ...guess, ...part }, contextOf(['##'])).text).toBe(text);
});

test.each([
  [{}, false, false],
  [{}, true, false],
  [{ placement: 'spread' }, false, true],
  [{ layout: ['*.'] }, false, false],
  [{ layout: ['*.'] }, true, true],
])(
  'with %j and a start cell %s, figures are called estimates: %s',
  (options, hasStart, expected) => {
    const rows = ['##', '11'];
    const isNonUniform = hasPlacementRule(createMinesweeper(options).config, hasStart);
    const context = { ...contextOf(rows), isNonUniform };
    const odds = analyze({ rows, mines: 1 });
    const guess = { x: 0, y: 0, risk: 0.5, lowestRisk: 0.5, safe: null, exact: true };
    const texts = [
      captionOf(undefined, odds, context),
      suggestGuess(odds, context).text,
      reviewGuess(guess, context).text,
    ];
    expect(texts.map((text) => text.includes('estimates'))).toEqual(Array(3).fill(expected));
  },
);

test('neighbours are read in the directions of the screen', () => {
  const { rows, orientation } = contextOf(['F1#'], en, true);
  expect(describeNeighbours({ rows }, orientation, { x: 1, y: 0 }, en.cell)).toBe(
    'Around: 1 covered, 1 flag. Up: flag. Down: covered.',
  );
});

test.each([
  [0, 1, 4],
  [4, 1, 6],
  [6, 1, 4],
  [0, -1, 6],
] as const)(
  'a jump from column %i by %i finds the unfinished number in %i',
  (x, direction, found) => {
    const { rows, orientation } = contextOf(['1F101#1']);
    expect(findUnfinishedNumber(rows, orientation, { x, y: 0 }, direction)).toEqual({
      x: found,
      y: 0,
    });
  },
);
