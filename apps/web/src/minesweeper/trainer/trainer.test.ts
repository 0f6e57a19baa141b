import { analyze } from '@games/minesweeper-core/solver';
import { describe, expect, test } from 'vitest';
import { blockAround, includesCell, symbolAt } from '../cell.ts';
import { LESSONS } from '../saves/lessons.ts';
import { orient } from '../scene/orientation.ts';
import { en } from '../words/en.ts';
import { answer, beginAttempt, describeAttempt, outcomeOf } from './attempt.ts';
import { exampleOf } from './examples.ts';
import { cellsOf, findMissedLesson } from './lessons.ts';
import { findPuzzles, grade } from './puzzles.ts';

/** Tries every way to lay mines around the framed numbers, using the total only to count mines. */
function expectProvable({ rows, mines, numbers, answer }, lesson) {
  const closed = cellsOf(rows).filter((cell) => symbolAt(rows, cell) === '#');
  const near = [...numbers.flatMap(blockAround), ...answer.safe, ...answer.mines];
  const free = closed.filter((cell) => includesCell(near, cell));
  const maskOf = (cells) =>
    free.reduce((mask, cell, bit) => mask | (includesCell(cells, cell) << bit), 0);
  const flagsIn = (cells) => cells.filter((cell) => symbolAt(rows, cell) === 'F').length;
  const sizeOf = (bits) => (bits === 0 ? 0 : 1 + sizeOf(bits & (bits - 1)));
  const needs = numbers.map((at) => [
    maskOf(blockAround(at)),
    symbolAt(rows, at) - flagsIn(blockAround(at)),
  ]);
  const left = mines - flagsIn(cellsOf(rows));
  const fitsTotal = (rest) =>
    lesson !== 'counting' || (rest >= 0 && rest <= closed.length - free.length);
  const outcomes = new Set();
  const decided = maskOf([...answer.safe, ...answer.mines]);
  for (let laid = 0; laid < 2 ** free.length; laid++) {
    const fits = needs.every(([mask, need]) => sizeOf(laid & mask) === need);
    if (fits && fitsTotal(left - sizeOf(laid))) outcomes.add(laid & decided);
  }
  expect(decided).not.toBe(0);
  expect([...outcomes]).toEqual([maskOf(answer.mines)]);
}

describe.each(LESSONS)('the lesson %s', (lesson) => {
  test('has a possible example, whose answer follows from its framed numbers', () => {
    expect(analyze(exampleOf(lesson)).exact).toBe(true);
    expectProvable(exampleOf(lesson), lesson);
  });

  test('has puzzles that their framed numbers decide, graded as the exact solver would', () => {
    const puzzles = [];
    for (let game = 0; puzzles.length < 5; game++) {
      puzzles.push(...findPuzzles(lesson, `${lesson} ${game}`).slice(0, 1));
    }
    for (const puzzle of puzzles) {
      expectProvable(puzzle, lesson);
      const { probabilities } = analyze(puzzle);
      for (const cell of cellsOf(puzzle.rows)) {
        const risk = probabilities[cell.y][cell.x];
        if (symbolAt(puzzle.rows, cell) === 'F') expect(risk).toBe(1);
        if (symbolAt(puzzle.rows, cell) !== '#') continue;
        const expected = { 0: ['right', 'wrong'], 1: ['wrong', 'right'] }[risk] ?? [
          'guess',
          'guess',
        ];
        expect(['safe', 'mines'].map((claim) => grade(puzzle, cell, claim).type)).toEqual(expected);
      }
    }
  });
});

describe('an attempt', () => {
  const puzzle = exampleOf('1-2-1');
  const context = { rows: puzzle.rows, orientation: orient({ width: 5, height: 3 }, false), t: en };
  const after = (...moves) =>
    moves.reduce(
      (attempt, [x, claim]) => answer(attempt, { x, y: 0 }, claim),
      beginAttempt(puzzle),
    );

  test('is solved once every cell of the answer is decided', () => {
    const moves = [
      [0, 'safe'],
      [0, 'mines'],
      [1, 'mines'],
      [2, 'safe'],
      [3, 'mines'],
    ];
    expect(outcomeOf(after(...moves))).toBeUndefined();
    expect(outcomeOf(after(...moves, [4, 'safe']))).toBe('solved');
  });

  test('ends at a wrong answer, with the reason', () => {
    const attempt = after([1, 'safe']);
    expect(outcomeOf(attempt)).toBe('failed');
    expect(describeAttempt(attempt, '1-2-1', context).text).toMatch(
      /^No: row 1, column 2 is a mine\. The 2 \(row 2, column 3\) needs all its own cells/,
    );
  });
});

test.each([
  ['safe', ['0000', '0111', '01##', '01##'], 2, 3, 2],
  ['1-1', ['#####', '11111', '00000'], 2, 2, 0],
  ['1-2-1', ['#F###', '11211', '00000'], 2, 2, 0],
  ['1-2-2-1', ['########', '11122111', '00000000'], 4, 2, 0],
  ['counting', ['01##', '01##'], 1, 3, 0],
])('the lesson missed is %s in %j', (lesson, rows, mines, x, y) => {
  expect(findMissedLesson({ rows, mines }, { x, y })).toBe(lesson);
});
