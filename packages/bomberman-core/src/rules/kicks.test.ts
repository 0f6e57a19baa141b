import { expect, it } from 'vitest';
import { battle, board, ofType, places, play, player, REALTIME, seeds } from '../games.fixture.ts';

const KICKERS = { carry: [{ kick: true }, { kick: true }] };

/** Seat 0 drops a bomb at x 1 of the top row, steps left, and is ready to kick it to the right. */
function lineUp(row, rules = {}, options = {}) {
  const map = [
    row,
    '#'.repeat(row.length),
    (row.includes('2') ? '.' : '2').padEnd(row.length, '.'),
  ];
  const game = battle(map, { lives: 9, ...rules }, { ...KICKERS, ...options });
  play(game, `Lb*${game.config.rules.moveTicks}`);
  return game;
}

it('leaves the player in place, and sends the bomb a tile a tick at turns', () => {
  const game = lineUp('.1....');
  expect(play(game, 'R')).toEqual([
    { type: 'bomb-kicked', tick: 2, x: 1, y: 0, seat: 0, direction: 'right' },
  ]);
  expect(board(game)[0]).toBe('1.o...');
  play(game, '-*2');
  expect(board(game)[0]).toBe('1...o.');
});

it.each([
  [1, 1, 2 / 14],
  [3, 1, 6 / 14],
  [4, 2, -6 / 14],
  [7, 2, 0],
  [14, 3, 0],
])('at realtime has the bomb, after %i ticks, at x %i', (ticks, x, dx) => {
  const game = lineUp('.1....', {}, REALTIME);
  expect(play(game, `R*${ticks}`)).toHaveLength(1);
  expect(game.view().bombs).toMatchObject([{ x, dx, dy: 0, sliding: 'right' }]);
});

it('goes at twice the base speed, also an odd one, whatever the speed of the kicker', () => {
  const game = lineUp('.1....', { moveTicks: 3 }, { carry: [{ kick: true, moveTicks: 1 }] });
  play(game, 'R', '-*2');
  expect(game.view().bombs).toMatchObject([{ x: 3, dx: 0 }]);
});

it.each([
  ['a wall', '.1..#.', '1..o#.'],
  ['the edge', '.1....', '1....o'],
  ['a block', '.1..+.', '1..o+.'],
  ['a player', '.1..2.', '1..o2.'],
  ['nothing, over a power-up', '.1.R.#', '1..Ro#'],
])('is stopped by %s', (_, row, after) => {
  const game = lineUp(row);
  play(game, 'R', '-*6');
  expect(board(game)[0]).toBe(after);
  expect(game.view().bombs).toMatchObject([{ sliding: null, dx: 0 }]);
});

it('is stopped by a bomb', () => {
  const game = lineUp('.1..2.');
  play(game, 'R Rb', '-*5');
  expect(board(game)[0]).toBe('1..oo2');
});

it('is stopped by an enemy, and stays stopped', () => {
  const game = lineUp('.1..d#', { moveTicks: 4, fuseTicks: 99 });
  play(game, 'R', '-*30');
  const [bomb] = game.view().bombs;
  expect(bomb.x).toBe(2);
  expect(bomb.sliding).toBeNull();
});

it.each(['.1#...', '.12...'])('does nothing where the bomb has no room: %s', (row) => {
  const game = lineUp(row);
  expect(play(game, 'R*3')).toEqual([]);
  expect(game.view().bombs).toMatchObject([{ x: 1, sliding: null }]);
  expect(player(game).x).toBe(0);
});

it('needs the power-up', () => {
  const game = lineUp('.1....', {}, { carry: [] });
  expect(play(game, 'R*3')).toEqual([]);
  expect(board(game)[0]).toBe('1o....');
});

it('into a flame sets the bomb off in that tick', () => {
  const game = battle(['.1......2', '#########', '.........'], { lives: 9 }, KICKERS);
  play(game, '- b*6', 'Lb', 'R', '-*3');
  expect(board(game)[0]).toBe('1....o**2');
  expect(play(game, '-')[0]).toMatchObject({ type: 'exploded', tick: 12, x: 6, seat: 0 });
});

it('by two players at once goes to either, by a draw', () => {
  const outcomes = seeds(40).map((seed) => {
    const game = battle(['.2..', '.1..', '....', '....'], {}, { ...KICKERS, seed });
    const kicks = ofType(play(game, 'Lb', 'R D', '-*3'), 'bomb-kicked');
    return `${kicks.map(({ seat }) => seat)} to ${places(game.view().bombs)}`;
  });
  expect(new Set(outcomes)).toEqual(new Set(['0 to 3,1', '1 to 1,3']));
});
