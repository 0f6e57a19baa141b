import { expect, it } from 'vitest';
import { classic, ofType, play, player } from '../games.fixture.ts';
import { BOSSES, createBomberman } from '../index.ts';

const KINDS = Object.keys(BOSSES);
/** A boss has room for its centre only in the middle of a map of 5×5. */
const CAGE = ['1....', '.....', '.....', '.....', '.....'];
const caged = (boss, rules = {}) => classic(CAGE, { lives: 99, ...rules }, { boss });

function warned(game) {
  const { rows, warnings } = game.view();
  const isWarned = (x, y) => warnings.some((each) => each.x === x && each.y === y);
  return rows
    .map((row, y) => [...row].map((_, x) => (isWarned(x, y) ? '!' : '.')).join(''))
    .join(' ');
}

/** Seat 0 bombs the caged boss from (1, 0). Returns the events of the last hit's tick. */
function hit(game, times) {
  play(game, 'R');
  let events = [];
  for (let hits = 0; hits < times; hits += ofType(events, 'boss-hit').length)
    events = play(game, 'b');
  return events;
}

it.each([
  ['hornet', '!!... !.... ..... ..... .....', '!!!!. .!... .!... ..... .....'],
  ['golem', '!!!!! !...! !...! !...! !!!!!', '!!!!! !...! !...! !...! !!!!!'],
  ['yeti', '!!!!! ..... ..... ..... .....', '!!!!! .!... .!... .!... .!...'],
  ['dragon', '.!!!. ..... ..... ..... .....', '.!!!. !...! !...! !...! .!!!.'],
])('the %s signals %s, and in phase 2 %s', (boss, first, second) => {
  const game = caged(boss);
  play(game, '-*16');
  expect(warned(game)).toBe(first);
  hit(game, BOSSES[boss].health / 2);
  expect(game.view().boss).toMatchObject({ phase: 2, moveTicks: BOSSES[boss].stepsPerTile - 1 });
  while (ofType(play(game, '-'), 'boss-warned').length === 0);
  expect(warned(game)).toBe(second);
});

it('strikes six steps after it signals, with flames that hurt even without friendly fire', () => {
  const game = caged('yeti', { friendlyFire: false });
  expect(play(game, '-*22').map(({ type, tick }) => `${type} ${tick}`)).toEqual([
    'boss-warned 16',
    'boss-attacked 22',
    'player-hit 22',
  ]);
  expect(game.view().flames[0]).toMatchObject({ ownerTicks: [0], bossTicks: 3 });
});

it('is not hurt by its own flames', () => {
  const game = caged('yeti');
  play(game, 'D', '-*50');
  expect(game.view().boss.health).toBe(6);
});

it('hurts a player who touches its body', () => {
  expect(ofType(play(caged('golem'), 'R', 'D'), 'player-hit')).toMatchObject([{ x: 1, y: 1 }]);
});

it('takes one hit from a flame, however long it burns', () => {
  const game = caged('golem', { flameTicks: 40 });
  expect(ofType(play(game, 'R', 'b*60'), 'boss-hit')).toMatchObject([{ health: 5, seats: [0] }]);
});

it.each(KINDS)('the %s dies of its last hit, which wins the game', (boss) => {
  const game = caged(boss);
  const types = hit(game, BOSSES[boss].health).map(({ type }) => type);
  expect(types.slice(-3)).toEqual(['boss-hit', 'boss-killed', 'ended']);
  expect(game.view()).toMatchObject({ status: 'won', boss: null, warnings: [] });
  expect(player(game).score).toBe(100 * BOSSES[boss].health);
  expect(game.nextLevel().config).not.toHaveProperty('boss');
});

it.each(KINDS)('the %s starts alone in the middle of a generated map, and moves', (boss) => {
  const game = createBomberman({ boss, pace: 'turns', seed: 0 });
  expect(game.view()).toMatchObject({ enemies: [], boss: { x: 6, y: 6, kind: boss } });
  game.step([], 5);
  const { x, y } = game.view().boss;
  expect(BOSSES[boss].chases ? x + y < 12 : x !== 6 || y !== 6).toBe(true);
});
