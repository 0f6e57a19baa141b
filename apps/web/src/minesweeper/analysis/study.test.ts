import { expect, test } from 'vitest';
import { sizeOf } from '../cell.ts';
import { orient } from '../scene/orientation.ts';
import { words as gameWords } from '../words/index.ts';
import { describeStudy, formatChance } from './describe-study.ts';
import { study } from './study.ts';
import { words } from './words.ts';

function verdictOn(text, mines) {
  const rows = text.split('/');
  const context = {
    rows,
    orientation: orient(sizeOf({ rows }), false),
    isNonUniform: false,
    t: gameWords.value,
  };
  return describeStudy(study({ rows, mines }), context, words.value);
}

test.each([
  ['01#/01#/01#/01#/00#', 9, 'No layout of mines fits'],
  ['121/###', 3, 'the nearest mine count that fits is 2'],
  ['0#1', 1, 'The 2 framed numbers conflict. The first is at row 1, column 1.'],
  ['4#/##', 1, 'The framed number (row 1, column 1) is too high'],
  ['1#/11', 1, 'Only mines are covered.'],
  ['##/11', 1, 'No cell is certainly safe. The best guess is row 1, column 1.'],
  ['F#/11', 1, 'One flag is not proved'],
  ['121/#F#', 2, 'One flag is on a safe cell.'],
])('%s with %i mines: %s', (rows, mines, text) => {
  expect(verdictOn(rows, mines).text).toContain(text);
});

test('a player who sets no flags is still told which cell to open', () => {
  expect(verdictOn('1#1#/111#', 1).text).toContain('Safe: row 1, column 4; row 2, column 4.');
});

test('a hint that needs a hidden mine proves that first, and ends at the cell to open', () => {
  expect(verdictOn('121/###', 2).text).toMatch(
    /^The 2 .* Mine: row 2, column 1\. .*The 1 \(row 1, column 1\).* Safe: row 2, column 2\.$/,
  );
});

test('only a certain chance is written as 0% or 100%', () => {
  expect([0, 1e-9, 1 / 3, 1 - 1e-9, 1].map(formatChance)).toEqual([
    '0%',
    '0.1%',
    '33.3%',
    '99.9%',
    '100%',
  ]);
});
