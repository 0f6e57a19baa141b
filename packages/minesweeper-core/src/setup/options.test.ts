import { expect, it } from 'vitest';
import { createMinesweeper, GameError } from '../index.ts';

it('fills in every default', () => {
  expect(createMinesweeper({ seed: 7 }).config).toEqual({
    preset: 'easy',
    width: 8,
    height: 8,
    mines: 10,
    firstClick: 'safe',
    placement: 'uniform',
    questionMarks: true,
    seed: '7',
  });
});

it.each([
  [{ preset: 'easy' }, 8, 8, 10],
  [{ preset: 'medium' }, 16, 16, 40],
  [{ preset: 'hard' }, 30, 16, 99],
  [{ preset: 'easy9' }, 9, 9, 10],
  [{ preset: 'hard32' }, 32, 32, 211],
  [{ preset: 'beginner' }, 8, 8, 10],
  [{ preset: 'intermediate' }, 16, 16, 40],
  [{ preset: 'expert' }, 30, 16, 99],
  [{ preset: 'hard', height: 20 }, 30, 20, 99],
  [{ width: 1, height: 1, mines: 0 }, 1, 1, 0],
  [{ width: 2048, height: 1, mines: 2047 }, 2048, 1, 2047],
  [{ mines: 55, firstClick: 'opening' }, 8, 8, 55],
  [{ width: 2, height: 5, mines: 4, firstClick: 'opening' }, 2, 5, 4],
  [{ mines: 16, placement: 'spread' }, 8, 8, 16],
  [{ layout: ['*..', '..*'] }, 3, 2, 2],
])('%j is %i×%i with %i mines', (options, width, height, mines) => {
  expect(createMinesweeper(options).view()).toMatchObject({ width, height, mines });
});

it("leaves size and placement out of a fixed layout's config", () => {
  const { config } = createMinesweeper({ layout: ['*.'], seed: 'a' });
  expect(config).toStrictEqual({ layout: ['*.'], questionMarks: true, seed: 'a' });
});

it('draws a seed when none is given', () => {
  const [one, two] = [createMinesweeper(), createMinesweeper()];
  expect(one.seed).toMatch(/^[0-9a-f]{32}$/);
  expect(one.seed).not.toBe(two.seed);
  expect(createMinesweeper(one.config).digest()).toBe(one.digest());
});

it.each([
  ['hard', 'options must be an object, got "hard"'],
  [{ mine: 5 }, 'unknown key "mine" in options; allowed: preset, width, height, mines,'],
  [{ preset: 'toString' }, 'preset must be one of easy, medium, hard, easy9, hard32, beginner,'],
  [{ width: Number.NaN }, 'width must be an integer from 1 to 2048, got NaN'],
  [{ width: 0 }, 'width must be an integer from 1 to 2048, got 0'],
  [{ width: null }, 'width must be an integer from 1 to 2048, got null'],
  [{ height: 2049 }, 'height must be an integer from 1 to 2048, got 2049'],
  [{ height: '8' }, 'height must be an integer from 1 to 2048, got "8"'],
  [{ mines: 2.5 }, 'mines must be an integer from 0 to 63 on 8×8, got 2.5'],
  [{ mines: 64, firstClick: 'any' }, 'mines must be an integer from 0 to 63 on 8×8, got 64'],
  [{ width: 3, height: 3 }, 'mines must be an integer from 0 to 8 on 3×3, got 10'],
  [{ mines: 56, firstClick: 'opening' }, '0 to 55 on 8×8 with firstClick "opening", got 56'],
  [{ width: 2, height: 5, mines: 5, firstClick: 'opening' }, '0 to 4 on 2×5'],
  [{ mines: 17, placement: 'spread' }, '0 to 16 on 8×8 with placement "spread", got 17'],
  [{ firstClick: 'lucky' }, 'firstClick must be one of safe, opening, any, got "lucky"'],
  [{ placement: 1 }, 'placement must be one of uniform, spread, got 1'],
  [{ questionMarks: 'no' }, 'questionMarks must be one of true, false, got "no"'],
  [{ seed: 0.5 }, 'seed must be a string or a safe integer, got 0.5'],
  [{ layout: [] }, 'layout must be a list of 1 to 2048 rows of text, got a list of 0'],
  [{ layout: ['..*', '..'] }, 'layout row 1 must be 3 characters wide, like row 0, got 2'],
  [{ layout: ['.x'] }, 'layout row 0, column 1 must be one of * ., got "x"'],
  [{ layout: ['**'] }, 'layout must have at least one safe cell'],
  [{ layout: ['*.'], mines: 1 }, 'mines must be left out when layout is given, got 1'],
  [{ layout: ['*.'], firstClick: 'safe' }, 'firstClick must be left out when layout is given'],
])('refuses %j', (options, message) => {
  const create = () => createMinesweeper(options);
  expect(create).toThrow(GameError);
  expect(create).toThrow(
    expect.objectContaining({ code: 'bad-options', message: expect.stringContaining(message) }),
  );
});

it.each([
  [{ mines: 64 }, { reason: 'out-of-range', field: 'mines', min: 0, max: 63 }],
  [{ layout: ['**'] }, { reason: 'no-safe-cell' }],
])('the error for %j has details', (options, details) => {
  expect(() => createMinesweeper(options)).toThrow(expect.objectContaining({ details }));
});
