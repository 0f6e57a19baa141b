import { describe, expect, it } from 'vitest';
import { battle, classic, play } from '../../games.fixture.ts';
import { createBomberman, createRng, toAction } from '../../index.ts';
import {
  createDangerMap,
  legalActions,
  NEVER,
  OBSERVATION_PLANES,
  observationPlanes,
  observe,
  random,
} from '../index.ts';

const N = NEVER;

describe('the danger map', () => {
  function firstRow(game, seat?) {
    const danger = createDangerMap(game.config, seat);
    danger.update(game.view());
    return [...danger.burnsIn.slice(0, game.config.width)];
  }

  it('lets a remote bomb wait, even on a loop of belts', () => {
    const game = battle(['1>v#2', '.^<##', '.####'], {}, { carry: [{ remote: true }] });
    play(game, 'R', 'Lb');
    expect(firstRow(game)).toEqual([N, N, N, N, N]);
  });

  it("leaves out a teammate's blast for a seat that it cannot hurt", () => {
    const game = battle(['1.2.3', '.....', '.....'], { friendlyFire: false }, { teams: [0, 0, 1] });
    play(game, 'b');
    expect([0, 1, 2].map((seat) => firstRow(game, seat)[2])).toEqual([10, N, 10]);
    expect(() => firstRow(game, 3)).toThrow('seat must be an integer from 0 to 2, got 3');
  });
});

it.each([
  [{ remote: true }, [], [0, 3, 4, 5, 8, 9]],
  [{ remote: true }, ['b'], [0, 3, 4, 10, 13, 14]],
  [{ throw: true, bombs: 2 }, ['L', 'Rb'], [0, 4, 5, 9]],
  [{ throw: true, bombs: 2 }, ['L', 'R', 'b'], [0, 3, 4, 10, 13, 14, 15, 18, 19]],
  [{ line: true, bombs: 2 }, ['L', 'R', 'b'], [0, 3, 4, 5, 8]],
  [{ ghost: true }, ['D'], [0, 1, 2, 3, 4]],
])('the legal actions with %j after %j are %j', (stats, keys, actions) => {
  const game = battle(['.1...', '.+...', '....2'], {}, { carry: [stats] });
  play(game, ...keys);
  expect(legalActions(game.view(), 0)).toEqual(actions);
});

it('a line that is laid where a block has just burnt away bars the way', () => {
  const game = battle(
    ['1+2..', '.....', '.....'],
    { range: 1 },
    { carry: [{ line: true, bombs: 2 }] },
  );
  play(game, 'R Rb', '- R*11', 'b -');
  expect(legalActions(game.view(), 0)).toEqual([0, 2, 4, 5, 7]);
  play(game, 'Rb -');
  expect(game.view().players[0]).toMatchObject({ x: 0, bombsLeft: 0 });
});

it('random presses use too', () => {
  const game = createBomberman({ items: 'party' });
  const bot = random({ seat: 0, rng: createRng(1), config: game.config });
  const picks = new Set(Array.from({ length: 100 }, () => toAction(bot(game.view()))));
  expect(picks).toEqual(new Set([0, 1, 2, 3, 4, 5, 10]));
});

describe('observe', () => {
  /** The planes beyond the first 26 that are not empty, each as its values by `x,y`. */
  function planesOf(game, seat) {
    const { width, height } = game.config;
    const names = observationPlanes(game.config);
    const out = new Int32Array(names.length * width * height);
    observe(game.viewFor(seat), seat, out);
    const planes = {};
    out.forEach((value, index) => {
      const plane = Math.floor(index / (width * height));
      if (value === 0 || plane < OBSERVATION_PLANES.length) return;
      planes[names[plane]] ??= {};
      planes[names[plane]][`${index % width},${Math.floor(index / width) % height}`] = value;
    });
    return planes;
  }

  it.each([
    [{}, 26],
    [{ mode: 'battle', carry: [{ kick: true }] }, 26],
    [{ items: 'party' }, 70],
    [{ boss: 'yeti' }, 79],
    [{ mode: 'battle', players: 8, teams: [0, 1, 0, 1, 0, 1, 0, 1] }, 205],
  ])('gives %j %i planes, each with its own name', (options, count) => {
    const names = observationPlanes(createBomberman(options).config);
    expect([new Set(names).size, names.slice(0, 26)]).toEqual([count, OBSERVATION_PLANES]);
  });

  it('shows both of two players on one tile, and the floor', () => {
    const carry = [
      { remote: true, range: 3 },
      { mount: true, lives: 2 },
    ];
    const game = battle(['1.2.3', '<~@..', '@U...'], { sight: 2 }, { teams: [0, 0, 1], carry });
    play(game, 'Rb L');
    expect(planesOf(game, 1)).toEqual({
      unseen: { '4,0': 1, '4,1': 1, '4,2': 1 },
      conveyor: { '0,1': 3 },
      ice: { '1,1': 1 },
      teleporter: { '2,1': 1, '0,2': 1 },
      'power-up-skull': { '1,2': 1 },
      'bomb-remote': { '0,0': 1 },
      'self-lives': { '1,0': 2 },
      'self-bombs-left': { '1,0': 1 },
      'self-range': { '1,0': 2 },
      'self-move-ticks': { '1,0': 1 },
      'self-facing': { '1,0': 3 },
      'self-mount': { '1,0': 1 },
      'next-2-lives': { '1,0': 1 },
      'next-2-range': { '1,0': 3 },
      'next-2-move-ticks': { '1,0': 1 },
      'next-2-facing': { '1,0': 4 },
      'next-2-remote': { '1,0': 1 },
      'next-2-bombs': { '0,0': 1 },
      teammates: { '1,0': 1 },
    });
  });

  it('counts two enemies on one tile', () => {
    const game = classic(['d.d#1', '#####', '#####'], {}, { items: 'party' });
    while (game.view().enemies.some(({ x }) => x !== 1)) play(game, '-');
    expect(planesOf(game, 0)).toMatchObject({
      'enemies-drifter': { '1,0': 2 },
      'enemies-facing-left': { '1,0': 1 },
      'enemies-facing-right': { '1,0': 1 },
    });
  });

  it('shows a boss and its warnings', () => {
    const game = createBomberman({ pace: 'turns', boss: 'yeti', seed: 1 });
    while (game.view().warnings.length === 0) play(game, '-');
    const planes = planesOf(game, 0);
    expect(Object.values(planes['boss-health'])).toEqual(new Array(9).fill(6));
    expect(planes['boss-warning-ticks']['1,1']).toBe(6);
  });
});
