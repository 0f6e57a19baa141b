import { describe, expect, it } from 'vitest';
import {
  battle,
  board,
  classic,
  lives,
  ofType,
  places,
  play,
  player,
  REALTIME,
  seeds,
} from '../games.fixture.ts';
import { createBomberman } from '../index.ts';

const QUICK = { fuseTicks: 1, lives: 1 };

it.each([
  ['no enemy is left', classic(['1.d', '###', '...'], { fuseTicks: 1 }), 'b*9', 'won', null],
  ['no player is left', classic(['1#d', '###', '...'], QUICK), 'b*9', 'lost', null],
  ['both go in one tick', classic(['1.d', '###', '...'], QUICK), 'b*9', 'lost', null],
  ['one of a team is left', classic(['1.d', '###', '..2'], QUICK), 'b*9', 'won', null],
  ['one player is left', battle(['1.3', '###', '..2'], QUICK), 'b*9', 'won', 1],
  ['the last two die together', battle(['+1.2', '####', '....'], QUICK), 'b*9', 'draw', null],
])('a game ends when %s', (_, game, keys, status, winner) => {
  expect(play(game, keys).at(-1)).toEqual({ type: 'ended', tick: 2, status, winner });
  expect(game.view()).toMatchObject({ status, winner, tick: 2 });
  expect(game.toReplay().result).toMatchObject({ status, winner });
});

it('a battle goes on when its last enemy dies', () => {
  const game = battle(['1.d', '###', '..2'], { fuseTicks: 1, lives: 2 });
  play(game, 'b*9');
  expect(game.view()).toMatchObject({ status: 'playing', enemies: [] });
});

describe('sudden death', () => {
  const SOON = { suddenDeathTick: 5 };

  it('drops walls in an inward spiral, from any corner and either way round', () => {
    const spirals = seeds(60).map((seed) => {
      const game = battle(['....', '.12.', '....'], SOON, { seed });
      return places(ofType(play(game, '-*99'), 'wall-fell'))
        .map((xy) => xy.join(''))
        .join(' ');
    });
    expect([...new Set(spirals)].sort()).toEqual([
      '00 01 02 12 22 32 31 30 20 10 11',
      '00 10 20 30 31 32 22 12 02 01 11',
      '02 01 00 10 20 30 31 32 22 12 11',
      '02 12 22 32 31 30 20 10 00 01 11',
      '30 20 10 00 01 02 12 22 32 31 21',
      '30 31 32 22 12 02 01 00 10 20 21',
      '32 22 12 02 01 00 10 20 30 31 21',
      '32 31 30 20 10 00 01 02 12 22 21',
    ]);
  });

  it.each([
    [3, 3],
    [7, 3],
    [4, 9],
    [6, 6],
    [9, 8],
  ])('reaches every tile of a %i×%i map once', (width, height) => {
    const map = ['12', ...Array(height - 1).fill('')].map((row) => row.padEnd(width, '.'));
    for (const seed of seeds(20)) {
      const { closing } = battle(map, { ...SOON, fuseTicks: 999 }, { seed }).view();
      expect(closing).toHaveLength(width * height);
      expect(new Set(places(closing).map(String)).size).toBe(width * height);
    }
  });

  it('starts at suddenDeathTick, with closeTicks between walls, and spends none on a pillar', () => {
    const game = battle(
      ['#####', '#.#.#', '#.12#', '#...#', '#####'],
      {},
      { ...REALTIME, seed: 1 },
    );
    const ticks = ofType(play(game, '-*9999'), 'wall-fell').map(({ tick }) => tick);
    expect(ticks).toEqual(ticks.map((_, index) => 5400 + 12 * index));
    expect(ticks.length).toBeGreaterThan(1);
  });

  it('is announced for the next fuseTicks', () => {
    const game = battle(['.....', '.1.2.', '.....'], { suddenDeathTick: 20, closeTicks: 4 });
    const ticksAfter = (keys) => {
      play(game, keys);
      return game.view().closing.map(({ tick }) => tick);
    };
    expect(['-*9', '-', '-*9'].map(ticksAfter)).toEqual([[], [20], [20, 24, 28]]);
    const { closing } = game.view();
    expect(ticksAfter('-')).toEqual([24, 28]);
    expect(play(game, '-*8')).toEqual(
      closing.slice(1).map((wall) => ({ type: 'wall-fell', ...wall })),
    );
  });

  it('never comes in a classic game', () => {
    const game = classic(['1#d', '###', '...'], SOON);
    expect([game.view().closing, play(game, '-*50')]).toEqual([[], []]);
  });

  it('crushes blocks, power-ups and enemies', () => {
    const game = battle(['+#B#d', '#1#2#', '#####'], SOON);
    const events = play(game, '-*7');
    expect(board(game)).toEqual(['#####', '#1#2#', '#####']);
    expect(ofType(events, 'enemy-killed')).toMatchObject([{ x: 4, seats: [] }]);
    expect(game.view()).toMatchObject({ powerUps: [], enemies: [] });
  });

  it('crushes a bomb, whose slot comes back', () => {
    const game = battle(['##1##', '#..2#', '#####'], { ...SOON, closeTicks: 50 });
    play(game, 'Db', '-*3');
    expect(player(game).bombsLeft).toBe(0);
    expect(play(game, '-*20')).toEqual([{ type: 'wall-fell', tick: 5, x: 2, y: 0 }]);
    expect(game.view().bombs).toEqual([]);
    expect(play(game, 'b')).toMatchObject([{ type: 'bomb-placed', seat: 0 }]);
  });

  it('puts out a flame, and leaves no drop of a burning block', () => {
    const game = battle(['##+##', '#21.#', '#####'], {
      suddenDeathTick: 3,
      closeTicks: 50,
      fuseTicks: 1,
      lives: 9,
      dropPercent: 100,
    });
    play(game, 'b*3');
    expect(places(game.view().flames).join(' ')).toBe('2,1 1,1 3,1');
    expect(play(game, '-*9')).toEqual([]);
  });

  it('crushes a player, whatever its lives, and even an invulnerable one', () => {
    const game = battle(['#1#', '#2#', '###'], { ...SOON, lives: 9, fuseTicks: 1 });
    play(game, 'b*4');
    expect(player(game)).toMatchObject({ lives: 8, invulnerableTicks: 4 });
    expect(play(game, '-').map(({ type }) => type)).toEqual([
      'wall-fell',
      'player-hit',
      'player-out',
      'ended',
    ]);
    expect([lives(game), game.view().winner]).toEqual([[0, 8], 1]);
  });

  it.each([
    [[10, 20, 0], 'won', 1],
    [[20, 10, 90], 'won', 0],
    [[20, 20, 0], 'draw', null],
  ])('that crushes the last two, with scores %j, ends %s', (points, status, winner) => {
    const carry = points.map((score, seat) => ({ score, lives: seat < 2 ? 1 : 0 }));
    const game = battle(['#####', '#1.2#', '##3##'], SOON, { carry });
    play(game, 'R L', '-*20');
    expect(game.view()).toMatchObject({ status, winner });
  });

  it('gives no win on score where a flame takes one of the last two', () => {
    const game = battle(
      ['#1###', '###2#', '#####'],
      { ...SOON, fuseTicks: 4 },
      { carry: [{ score: 50 }] },
    );
    play(game, '- b*5');
    expect(game.view()).toMatchObject({ status: 'draw', tick: 5 });
  });

  it('ends every battle', () => {
    for (const seed of seeds(30)) {
      const game = createBomberman({ mode: 'battle', pace: 'turns', seed, rules: { lives: 99 } });
      // 96 tiles are not wall at the start.
      play(game, 'R L D U*595');
      expect(game.status).not.toBe('playing');
    }
  });
});
