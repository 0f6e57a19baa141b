import { describe, expect, it } from 'vitest';
import { classic, ofType, places, play, REALTIME, scores, seeds } from '../games.fixture.ts';

/** Every place where the first enemy stands after `keys`, over many seeds. */
function whereabouts(map, keys, rules = {}) {
  const found = seeds(40).map((seed) => {
    const game = classic(map, { lives: 99, ...rules }, { seed });
    play(game, ...keys);
    return String(places(game.view().enemies)[0]);
  });
  return [...new Set(found)].sort();
}

describe('speed', () => {
  const MAP = ['d.#s.#t.#e.', '###########', '1..........'];

  it.each([
    [{}, REALTIME, [30, 24, 22, 18]],
    [{}, {}, [2, 2, 2, 2]],
    [{ moveTicks: 28 }, {}, [60, 48, 44, 36]],
    [{}, { carry: [{ moveTicks: 5 }] }, [5, 5, 5, 5]],
  ])('with %j and %j is %j ticks a tile', (rules, options, ticks) => {
    expect(
      classic(MAP, rules, options)
        .view()
        .enemies.map(({ moveTicks }) => moveTicks),
    ).toEqual(ticks);
  });

  it('shows in where they are after 12 ticks', () => {
    const game = classic(MAP, {}, REALTIME);
    play(game, '-*12');
    expect(game.view().enemies).toMatchObject([
      { x: 0, dx: 12 / 30, facing: 'right' },
      { x: 4, dx: -12 / 24 },
      { x: 7, dx: -10 / 22 },
      { x: 10, dx: -6 / 18 },
    ]);
  });
});

describe.each([...'dste'])('the enemy %s', (kind) => {
  it('passes no wall, block or bomb', () => {
    expect(whereabouts([`+${kind}1.`, '.#..', '....'], ['Rb*9'])).toEqual(['1,0']);
  });
});

it('an enemy turns back when a bomb appears ahead before half way', () => {
  const game = classic(['s1.', '###', '...'], {}, REALTIME);
  play(game, '-*5', 'b');
  expect(game.view().enemies).toMatchObject([{ x: 0, dx: 4 / 24, facing: 'left' }]);
});

it('a drifter wanders at random, whatever it sees, and goes back only from a dead end', () => {
  expect(whereabouts(['1.d..', '##.##', '##.##'], ['-'])).toEqual(['1,0', '2,1', '3,0']);
  const corridor = ['d..', '###', '1..'];
  expect([3, 5, 7].map((ticks) => whereabouts(corridor, [`-*${ticks}`]).join())).toEqual([
    '2,0',
    '1,0',
    '0,0',
  ]);
});

describe('a stalker', () => {
  it.each([
    ['along a row', ['1...s..', '####.##', '####.##'], ['3,0']],
    ['along a column', ['..1..', '.....', '..s..'], ['2,1']],
    ['that is nearer', ['1..s.2', '###.##', '###.##'], ['4,0']],
  ])('chases a player %s', (_, map, after) => {
    expect(whereabouts(map, ['-'])).toEqual(after);
  });

  it.each([
    ['behind a block', ['1+.s.', '#####', '.....']],
    ['round a corner', ['...s.', '1####', '.....']],
  ])('does not see a player %s', (_, map) => {
    expect(whereabouts(map, ['-'])).toEqual(['2,0', '4,0']);
  });
});

describe.each([...'te'])('the chaser %s', (kind) => {
  it('takes the shortest path to a player up to 10 steps away', () => {
    const map = [`..${kind}...`, '####.#', '1.....'];
    expect([1, 3, 5, 15].map((ticks) => whereabouts(map, [`-*${ticks}`]).join())).toEqual([
      '3,0',
      '4,0',
      '4,1',
      '0,2',
    ]);
    expect(whereabouts([`.${kind}....`, '#####.', '#1....'], ['-'])).toEqual(['2,0']);
  });

  it('wanders when the path is longer', () => {
    expect(whereabouts([`.${kind}....`, '#####.', '1.....'], ['-'])).toEqual(['0,0', '2,0']);
  });
});

describe('an evader', () => {
  it("steps out of a bomb's line, and stays out until the flame is gone", () => {
    const map = ['1..e.', '###.#', '#####'];
    for (const ticks of [1, 6, 13])
      expect(whereabouts(map, [`b*${ticks}`], { range: 4 })).toEqual(['3,1']);
    expect(whereabouts(map, ['b*15'], { range: 4 })).toEqual(['3,0']);
  });

  it('runs out of range where there is no side way', () => {
    expect(whereabouts(['1.e..', '#####', '.....'], ['b*12'], { range: 3 })).toEqual(['4,0']);
  });
});

describe('a flame', () => {
  it('kills an enemy, for 50 points to each owner of a blast that hit it', () => {
    const game = classic(['1.d.2', '#####', '3###d'], { fuseTicks: 1 }, REALTIME);
    expect(ofType(play(game, 'b b*2'), 'enemy-killed')).toEqual([
      { type: 'enemy-killed', tick: 2, x: 2, y: 0, id: 0, kind: 'drifter', seats: [0, 1] },
    ]);
    expect(scores(game)).toEqual([50, 50, 0]);
    expect(game.view().enemies).toMatchObject([{ id: 1 }]);
  });

  it.each([
    [20, [50, 50]],
    [10, [0, 50]],
  ])('of %i ticks kills one that walks into it, and scores %j', (flameTicks, points) => {
    const game = classic(['1...2', '##s##', '#####'], { fuseTicks: 1, flameTicks }, REALTIME);
    expect(ofType(play(game, 'b*4', '- b*8'), 'enemy-killed')).toMatchObject([
      { tick: 12, x: 2, y: 0 },
    ]);
    expect(scores(game)).toEqual(points);
  });
});
