import { createRng } from '@games/kernel';
import { expect, test } from 'vitest';
import { createMinesweeper } from '../../game/game.ts';
import { analyze } from '../analyze.ts';
import { scatter } from '../boards.fixture.ts';
import { reviewGuesses } from './review.ts';

test('a huge game with thousands of guesses gets close estimates, and an exact last move', () => {
  const side = 400;
  const rng = createRng('huge');
  const { isMine } = scatter(rng, side, side, 0.16, 0);
  const symbols = isMine.map((mine) => (mine ? '*' : '.')).join('');
  const game = createMinesweeper({ layout: symbols.match(new RegExp(`.{${side}}`, 'g')) });
  const reveal = (cell) => game.command({ type: 'reveal', x: cell % side, y: (cell / side) | 0 });
  const risks = new Map();
  for (let move = 0; move < 2500; move++) {
    const cell = rng.int(side * side);
    if (isMine[cell]) continue;
    if (move > 2480) risks.set(game.steps, analyze(game.view()).probabilities.flat()[cell]);
    reveal(cell);
  }
  reveal(isMine.indexOf(true));

  const guesses = reviewGuesses(game.toReplay());
  const late = guesses.filter(({ step }) => risks.has(step));
  expect(late.length).toBeGreaterThan(5);
  expect(late).toMatchObject(
    [...risks]
      .filter(([, risk]) => risk > 0)
      .map(([step, risk]) => ({ step, risk: expect.closeTo(risk, 1), exact: false })),
  );
  expect(guesses.at(-1)).toMatchObject({ hit: true, exact: true });
});
