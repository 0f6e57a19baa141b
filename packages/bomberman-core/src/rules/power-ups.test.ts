import { describe, expect, it } from 'vitest';
import { battle, board, classic, ofType, places, play, player, seeds } from '../games.fixture.ts';
import { createBomberman, DISEASES, definition, POWER_UPS } from '../index.ts';

/** A game on one row, with a rival parked out of reach. */
const onRow = (row, rules = {}, carry = {}, options = {}) =>
  battle([row, '#'.repeat(row.length), '2'.padEnd(row.length, '#')], rules, {
    carry: [carry],
    ...options,
  });

it.each([
  ['L', {}, { lives: 2 }],
  ['L', { lives: 999 }, { lives: 999 }],
  ['F', {}, { range: 10 }],
  ['H', {}, { shieldTicks: 40, invulnerableTicks: 40 }],
  ['C', {}, { remote: true }],
  ['P', {}, { pierce: true }],
  ['N', {}, { line: true }],
  ['W', {}, { throw: true }],
  ['G', {}, { ghost: true }],
  ['M', {}, { mount: true }],
])('%s, taken with %j, gives %j', (symbol, carry, stats) => {
  const game = onRow(`1${symbol}.`, {}, carry);
  const before = player(game);
  play(game, 'R');
  expect(player(game)).toEqual({ ...before, x: 1, facing: 'right', ...stats });
});

it('a shield keeps flames off until it is over', () => {
  const game = onRow('1H.', { flameTicks: 99 });
  play(game, 'R');
  expect(ofType(play(game, 'b*99'), 'player-hit')).toMatchObject([{ tick: 41 }]);
});

it('a mount takes one hit, and no falling wall', () => {
  const game = onRow('1..', { flameTicks: 99 }, { mount: true });
  const hits = play(game, 'b*99').filter(({ type }) => /mount|hit/.test(type));
  expect(hits).toMatchObject([
    { type: 'mount-lost', tick: 11 },
    { type: 'player-hit', tick: 17 },
  ]);
  const carry = [{ mount: true }, { mount: true }];
  const crushed = battle(['1#2', '###', '###'], { suddenDeathTick: 1 }, { carry });
  play(crushed, '-');
  expect(crushed.status).toBe('won');
});

describe('remote bombs', () => {
  const laid = () => {
    const game = onRow('1.......', { bombs: 2, range: 1, suddenDeathTick: 1e6 }, { remote: true });
    play(game, 'Rb*3', 'Rb*4');
    return game;
  };

  it('wait for longer than any fuse, and go off oldest first', () => {
    const game = laid();
    expect(play(game, '-*70000')).toEqual([]);
    expect(places(ofType(play(game, 'u*5'), 'exploded'))).toEqual([[0, 0]]);
    expect(game.view().bombs).toMatchObject([{ x: 3, remote: true, fuseTicks: 10 }]);
  });

  it('burn their fuses once the owner is out', () => {
    const game = battle(['1..', '###', '2#3'], {}, { carry: [{ remote: true }] });
    play(game, 'b*20');
    expect(ofType(play(game, 'x*20'), 'exploded')).toMatchObject([{ tick: 30 }]);
  });
});

it('a piercing blast burns every block in range, and stops at a wall', () => {
  const game = onRow('+#1+.++', { range: 3, lives: 2 }, { pierce: true });
  play(game, 'b*11');
  expect([board(game)[0], player(game).score]).toEqual(['+#1%*%+', 20]);
});

it.each([
  ['.1.....', 3, '..1oo..'],
  ['.1..+..', 8, '..1o+..'],
])('a line on %s with %i bombs gives %s', (row, bombs, after) => {
  const game = onRow(row, { bombs }, { line: true });
  play(game, 'R', 'b');
  expect(game.view().bombs).toHaveLength(1);
  play(game, 'b');
  expect(board(game)[0]).toBe(after);
});

it('two lines that meet share the tiles, and either may get the middle one', () => {
  const carry = [{ line: true }, { line: true }];
  const owners = seeds(12).map((seed) => {
    const game = battle(['1.......2', '#########', '#########'], { bombs: 8 }, { carry, seed });
    play(game, 'R L', 'b b', 'b b');
    return game
      .view()
      .bombs.sort((a, b) => a.x - b.x)
      .map(({ owner }) => owner)
      .join('');
  });
  expect(new Set(owners)).toEqual(new Set(['0000111', '0001111']));
});

describe('a throw', () => {
  it.each([
    ['goes three tiles, over walls', '1.##....', 4],
    ['bounces on to a free tile', '1.##+#..', 6],
    ['wraps round the map', '1.###', 0],
  ])('%s', (_, row, x) => {
    const game = onRow(row, {}, { throw: true });
    expect(play(game, 'R', 'b', 'u').at(-1)).toMatchObject({
      type: 'bomb-thrown',
      x: 1,
      to: { x },
    });
    expect(places(game.view().bombs)).toEqual([[x, 0]]);
  });

  it('takes the bomb ahead, and leaves it fuse enough to run from', () => {
    const game = onRow('.1.....', {}, { throw: true });
    play(game, 'Lb', 'R*8', 'u');
    expect(game.view().bombs).toMatchObject([{ x: 4, fuseTicks: 3 }]);
  });

  it('does nothing if no tile is free', () => {
    const game = onRow('#1#', {}, { throw: true });
    expect(play(game, 'Rb', 'u').map(({ type }) => type)).toEqual(['bomb-placed']);
  });

  it('comes before setting off a remote bomb', () => {
    const game = onRow('1.......', {}, { throw: true, remote: true });
    play(game, 'R', 'b');
    expect(play(game, 'u', 'u').map(({ type }) => type)).toEqual(['bomb-thrown', 'exploded']);
  });
});

it('a ghost walks through blocks but no wall, and lays no bomb in one', () => {
  const game = onRow('1++#.', {}, { ghost: true });
  expect(play(game, 'R*5', 'b')).toEqual([]);
  expect(player(game).x).toBe(2);
});

describe('a skull', () => {
  /** Seat 0 has just caught the disease, on the third tile. */
  const sickWith = (disease, row = '.1U...2', rules = {}) =>
    seeds(40)
      .map((seed) => battle([row, '#######', '#######'], { lives: 99, ...rules }, { seed }))
      .find((game) => ofType(play(game, 'R'), 'infected')[0].disease === disease);

  it.each([
    ['slow', 'R*4', 4, 0],
    ['reversed', 'R', 1, 0],
    ['bombing', '-', 2, 1],
    ['no-bombs', 'b', 2, 0],
  ])('%s: %s ends on column %i with %i bombs', (disease, moves, x, bombs) => {
    const game = sickWith(disease);
    play(game, moves);
    expect([player(game).x, game.view().bombs.length]).toEqual([x, bombs]);
  });

  it.each(DISEASES)('%s is over after 60 steps', (disease) => {
    expect(ofType(play(sickWith(disease), '-*99'), 'cured')).toMatchObject([{ tick: 61, seat: 0 }]);
  });

  it.each([
    ['on one tile', '.1U.2..', {}, 'R L'],
    ['by swapping tiles', '.1U2...', {}, 'R L'],
    ['between solid neighbours', '.1U.2..', { solidPlayers: true }, 'R -'],
  ])('passes %s, with the time that is left', (_, row, rules, moves) => {
    const game = sickWith('no-bombs', row, rules);
    expect(player(game, 1).disease).toBeNull();
    play(game, moves);
    const sick = { disease: 'no-bombs', diseaseTicks: 59 };
    expect(game.view().players).toMatchObject([sick, sick]);
  });
});

describe('items', () => {
  it('drops kinds by their weights', () => {
    const kinds = seeds(200).map((seed) => {
      const game = onRow(
        '1+.',
        { dropPercent: 100, lives: 2 },
        {},
        { items: { bomb: 3, remote: 1 }, seed },
      );
      return ofType(play(game, 'b*14'), 'power-up-appeared')[0].kind;
    });
    expect(new Set(kinds)).toEqual(new Set(['bomb', 'remote']));
    expect(kinds.filter((kind) => kind === 'bomb').length / 200).toBeCloseTo(0.75, 1);
  });

  it('party has every kind, but for speed where it does nothing', () => {
    const kindsAt = (pace) => Object.keys(definition.parseOptions({ pace, items: 'party' }).items);
    expect(kindsAt('realtime')).toEqual(Object.keys(POWER_UPS));
    expect(kindsAt('turns')).toEqual(Object.keys(POWER_UPS).filter((kind) => kind !== 'speed'));
  });

  it('go on to the next level, with the lasting ones', () => {
    const game = classic(['1Cd', '###', '###'], {}, { items: { life: 1 } });
    play(game, 'R', 'b', 'u');
    const next = game.nextLevel();
    expect([next.config.items, player(next).remote]).toEqual([{ life: 1 }, true]);
    expect(createBomberman(next.config).digest()).toBe(next.digest());
  });
});
