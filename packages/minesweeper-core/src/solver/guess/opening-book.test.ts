import { expect, test } from 'vitest';
import { analyze } from '../analyze.ts';
import { countPosition } from '../count-position.ts';
import book from './opening-book.json';
import { bookGuess } from './opening-book.ts';

function positionOf(key, width = 30, height = 16, mines = 99) {
  const top = key.replaceAll('*', '#').split('/');
  const rows = Array.from({ length: height }, (_, y) => (top[y] ?? '').padEnd(width, '#'));
  return { rows, mines };
}

test('each position of the book needs a guess, and gets the one that is stored', () => {
  expect(Object.keys(book).length).toBeGreaterThan(50);
  for (const [key, [x, y]] of Object.entries(book)) {
    const { safe, best, probabilities } = analyze(positionOf(key), { lookAhead: true });
    expect({ safe, best }, key).toEqual({ safe: [], best: { x, y } });
    expect(probabilities[y][x], key).toBeGreaterThan(0);
    expect(probabilities[y][x], key).toBeLessThan(0.34);
  }
});

test('the book is only for its own size of board and total of mines', () => {
  const guessOn = (...board) => bookGuess(countPosition(positionOf('1', ...board)).solver.grid);
  expect(guessOn(30, 16, 99)).toBeDefined();
  expect(guessOn(31, 16, 99)).toBeUndefined();
  expect(guessOn(30, 17, 99)).toBeUndefined();
  expect(guessOn(30, 16, 98)).toBeUndefined();
});
