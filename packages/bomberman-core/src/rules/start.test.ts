import { describe, expect, it } from 'vitest';
import { board, classic, places, play, player, seeds } from '../games.fixture.ts';
import { createBomberman, GameError, loadBomberman } from '../index.ts';

const viewOf = (options, seed = 0) => createBomberman({ ...options, seed }).view();
const count = (text, symbol) => text.split(symbol).length - 1;

describe('a generated map', () => {
  it('has a wall all round, pillars on even tiles, and a free 3×3 corner for each player', () => {
    const view = viewOf({ mode: 'battle', width: 11, height: 9, rules: { blockPercent: 100 } });
    expect(view.rows).toEqual([
      '###########',
      '#...+++...#',
      '#.#.#+#.#.#',
      '#...+++...#',
      '#+#+#+#+#+#',
      '#...+++...#',
      '#.#.#+#.#.#',
      '#...+++...#',
      '###########',
    ]);
  });

  it.each(['classic', 'battle'])(
    'seats top left, bottom right, top right, bottom left in %s',
    (mode) => {
      expect(places(viewOf({ mode, players: 4, width: 15 }).players).join(' ')).toBe(
        '1,1 13,11 13,1 1,11',
      );
    },
  );

  it('lets a bomb on the start be escaped', () => {
    const game = createBomberman({ pace: 'turns', mode: 'battle', rules: { blockPercent: 100 } });
    play(game, 'Rb*2', 'D', '-*12');
    expect(player(game)).toMatchObject({ x: 3, y: 2, lives: 1 });
  });

  it.each([
    [1, 45, 45],
    [6, 45, 55],
    [14, 45, 70],
    [99, 45, 70],
    [1, 0, 0],
    [5, 80, 80],
  ])(
    'at level %i with blockPercent %i has blocks on %i tiles in 100',
    (level, blockPercent, percent) => {
      const options = { level, width: 63, height: 63, rules: { blockPercent } };
      const blocks = count(
        seeds(20)
          .flatMap((seed) => viewOf(options, seed).rows)
          .join(),
        '+',
      );
      // 61 × 61 tiles, less 900 pillars and the corner's 8.
      expect((100 * blocks) / (20 * 2813)).toBeCloseTo(percent, 0);
    },
  );

  it.each([2, 3, 4])('is mirrored on both axes in a battle of %i', (players) => {
    const maps = seeds(20).map((seed) => viewOf({ mode: 'battle', players, width: 15 }, seed).rows);
    for (const rows of maps) {
      expect(rows.toReversed()).toEqual(rows);
      expect(rows.map((row) => [...row].reverse().join(''))).toEqual(rows);
    }
    expect(new Set(maps.map(String)).size).toBe(20);
  });

  it.each([
    [{}, 3],
    [{ level: 20, players: 4 }, 10],
    [{ level: 20, rules: { blockPercent: 100 } }, 10],
    [{ level: 20, width: 9, height: 9, players: 2 }, 4],
    [{ level: 20, width: 9, height: 9, players: 3, rules: { blockPercent: 100 } }, 2],
  ])(
    'with %j has %i enemies, far from the players and each beside a free tile',
    (options, many) => {
      for (const seed of seeds(100)) {
        const { enemies, players, rows } = viewOf(options, seed);
        expect(new Set(places(enemies).map(String)).size).toBe(many);
        for (const { x, y } of enemies) {
          const distances = players.map((each) => Math.abs(each.x - x) + Math.abs(each.y - y));
          expect(Math.min(...distances)).toBeGreaterThanOrEqual(6);
          expect(rows[y][x]).toBe('.');
          expect(rows[y - 1][x] + rows[y + 1][x] + rows[y][x - 1] + rows[y][x + 1]).toContain('.');
        }
      }
    },
  );
});

describe('a drawn map', () => {
  const map = ['2#+.1', 'dste.', 'BRSK.'];

  it('puts each thing where its symbol is', () => {
    const view = classic(map).view();
    expect(view.rows).toEqual(['.#+..', '.....', '.....']);
    expect(places(view.players).join(' ')).toBe('4,0 0,0');
    expect(view.enemies.map(({ id, x, kind }) => `${id} ${x} ${kind}`)).toEqual([
      '0 0 drifter',
      '1 1 stalker',
      '2 2 tracker',
      '3 3 evader',
    ]);
    expect(view.powerUps.map(({ x, y, kind }) => `${x},${y} ${kind}`)).toEqual([
      '0,2 bomb',
      '1,2 range',
      '2,2 speed',
      '3,2 kick',
    ]);
    expect(board(classic(map))).toEqual(map);
  });

  it('has wall beyond its edge', () => {
    const game = classic(['..1', '.#.', '#d#']);
    const [, blast] = play(game, 'Ub', 'R*10');
    expect(places(blast.tiles).join(' ')).toBe('2,0 2,1 1,0 0,0');
    expect(player(game)).toMatchObject({ x: 2, y: 0 });
  });
});

describe('levels', () => {
  it.each([
    [1, 'ddd'],
    [2, 'ddds'],
    [3, 'dddss'],
    [4, 'dddsst'],
    [5, 'dddssst'],
    [6, 'dddessst'],
    [7, 'dddessstt'],
    [8, 'dddeessstt'],
    [9, 'ddeesssttt'],
    [10, 'deeesssttt'],
    [11, 'eeeesssttt'],
    [500, 'eeeesssttt'],
  ])('level %i has the enemies %s', (level, kinds) => {
    const view = viewOf({ level });
    expect(
      view.enemies
        .map(({ kind }) => kind[0])
        .sort()
        .join(''),
    ).toBe(kinds);
    expect(view.level).toBe(level);
  });

  function wonGame(seed = 0) {
    const game = classic(
      ['1R.d', '####', '2###'],
      { range: 2 },
      { seed, carry: [{ lives: 9 }, { lives: 0, score: 30 }] },
    );
    play(game, 'Rb', 'Lb*20');
    return game;
  }

  it('go on after a win, on a generated map, with what each seat had', () => {
    const won = wonGame();
    expect(won.status).toBe('won');
    const next = won.nextLevel();
    const { lives, score } = player(won);
    expect(next.config).toEqual({
      mode: 'classic',
      pace: 'turns',
      players: 2,
      level: 2,
      width: 13,
      height: 13,
      rules: won.config.rules,
      carry: [
        { lives, score, bombs: 1, range: 3, moveTicks: 1, kick: false },
        { lives: 0, score: 30, bombs: 1, range: 2, moveTicks: 1, kick: false },
      ],
      seed: next.seed,
    });
    expect(score).toBe(50);
    expect(loadBomberman(next.toReplay()).view()).toEqual(next.view());
  });

  it('take their seed from the last one', () => {
    expect(wonGame().nextLevel().seed).toBe(wonGame().nextLevel().seed);
    expect(wonGame(1).nextLevel().seed).not.toBe(wonGame().nextLevel().seed);
  });

  it.each([
    ['classic', 'this one is playing'],
    ['battle', 'this is a battle'],
  ])('do not go on from a %s game that is not won', (mode, reason) => {
    expect(() => createBomberman({ mode }).nextLevel()).toThrow(
      new GameError('impossible', `only a won classic game has a next level; ${reason}`),
    );
  });
});
