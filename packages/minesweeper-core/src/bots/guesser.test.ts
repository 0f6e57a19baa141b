import { expect, test } from 'vitest';
import { countPosition } from '../solver/count-position.ts';
import { chooseGuess, THOROUGH } from '../solver/guess/guess.ts';
import { Guesser } from './guesser.ts';

test('a remembered guess is never taken for another number, size or total of mines', () => {
  const positions = ['1', '2', '3', '#1'].flatMap((top) =>
    [9, 12].flatMap((width) =>
      [8, 20].map((mines) => ({
        rows: [top, '', '', '', '', '', '', ''].map((row) => row.padEnd(width, '#')),
        mines,
      })),
    ),
  );
  const guessesBy = (choose) =>
    positions.map(countPosition).map(({ solver, boardCount }) => choose(solver, boardCount));
  const expected = guessesBy((solver, boardCount) => chooseGuess(solver, boardCount, THOROUGH));
  const guesser = new Guesser(THOROUGH);
  for (let round = 0; round < 2; round++) {
    expect(guessesBy((solver, boardCount) => guesser.choose(solver, boardCount))).toEqual(expected);
  }
  expect(new Set(expected).size).toBeGreaterThan(3);
});
