import { describe, expect, it } from 'vitest';
import { player } from '../games.fixture.ts';
import { createBomberman, definition, GameError } from '../index.ts';

const REALTIME_RULES = {
  lives: 3,
  bombs: 1,
  range: 2,
  fuseTicks: 180,
  flameTicks: 30,
  invulnerableTicks: 120,
  moveTicks: 14,
  dropPercent: 20,
  blockPercent: 45,
  suddenDeathTick: 5400,
  closeTicks: 12,
};
const TURNS_RULES = {
  ...REALTIME_RULES,
  fuseTicks: 10,
  flameTicks: 3,
  invulnerableTicks: 6,
  moveTicks: 1,
  suddenDeathTick: 500,
  closeTicks: 1,
};
const MAP = ['1.d', '...', '..2'];
const RULE_KEYS = [...Object.keys(TURNS_RULES), 'friendlyFire', 'solidPlayers', 'sight'];

describe('defaults', () => {
  it('are one player at level 1 of a realtime classic game', () => {
    expect(createBomberman({ seed: 7 }).config).toStrictEqual({
      mode: 'classic',
      pace: 'realtime',
      players: 1,
      level: 1,
      width: 13,
      height: 13,
      rules: REALTIME_RULES,
      seed: '7',
    });
  });

  it('are four players with one life in a battle', () => {
    expect(createBomberman({ mode: 'battle' }).config).toMatchObject({
      players: 4,
      rules: { ...REALTIME_RULES, lives: 1 },
    });
  });

  it('are all that a pace picks', () => {
    const turns = createBomberman({ pace: 'turns', level: 8, seed: 1 });
    const spelt = createBomberman({ rules: TURNS_RULES, level: 8, seed: 1 });
    expect(turns.config.rules).toEqual(TURNS_RULES);
    expect(spelt.step([{ move: 'down', bomb: true }], 40)).toEqual(
      turns.step([{ move: 'down', bomb: true }], 40),
    );
    expect(spelt.digest()).toBe(turns.digest());
  });

  it('come from a drawn map', () => {
    expect(createBomberman({ map: ['1.d.', '....', '...2'] }).config).toMatchObject({
      players: 2,
      width: 4,
      height: 3,
    });
  });

  it('include a fresh seed', () => {
    expect(createBomberman().seed).not.toBe(createBomberman().seed);
  });
});

describe('carry', () => {
  it('gives a seat its start, and the rules fill in the rest', () => {
    const stats = { lives: 7, score: 120, bombs: 4, range: 5, moveTicks: 10, kick: true };
    const game = createBomberman({ players: 2, carry: [stats] });
    const plain = { lives: 3, score: 0, bombs: 1, range: 2, moveTicks: 14, kick: false };
    expect(game.config.carry).toEqual([stats, plain]);
    expect(game.view().players).toMatchObject([stats, plain]);
  });

  it('keeps a seat with no lives out', () => {
    const game = createBomberman({ players: 2, carry: [{ lives: 0 }] });
    expect(game.step([{ move: 'right', bomb: true }], 14)).toEqual({ ok: true, events: [] });
    expect(player(game)).toMatchObject({ x: 1, y: 1, lives: 0 });
  });
});

it('keeps the seed out of the public config', () => {
  const config = definition.parseOptions({ seed: 'secret', map: MAP });
  expect(Object.keys(definition.publicConfig(config)).join()).toBe(
    'mode,pace,players,level,width,height,map,rules',
  );
});

it.each([
  [null, 'options must be an object, got null'],
  [{ mode: 'Battle' }, 'mode must be one of classic, battle, got "Battle"'],
  [{ pace: 60 }, 'pace must be one of realtime, turns, got 60'],
  [{ players: 5 }, 'players must be an integer from 1 to 4, got 5'],
  [{ mode: 'battle', players: 1 }, 'players must be an integer from 2 to 8, got 1'],
  [{ level: 0 }, 'level must be an integer from 1 to 1000000000, got 0'],
  [{ level: 1.5 }, 'level must be an integer from 1 to 1000000000, got 1.5'],
  [{ mode: 'battle', level: 2 }, 'level must be 1 in a battle, got 2'],
  [{ width: Number.NaN }, 'width must be an integer from 9 to 63, got NaN'],
  [{ height: 65 }, 'height must be an integer from 9 to 63, got 65'],
  [{ width: 12 }, 'width must be odd, from 9 to 63, got 12'],
  [
    { width: 9, height: 9, players: 4 },
    'width 9 and height 9 leave no room for an enemy with 4 players; use a larger map',
  ],
  [{ seed: 0.5 }, 'seed must be a string or a safe integer, got 0.5'],
  [
    { size: 9 },
    'unknown key "size" in options; allowed: mode, pace, players, level, width, height, map, rules, carry, teams, items, arena, boss, seed',
  ],
  [{ rules: { fuse: 9 } }, `unknown key "fuse" in rules; allowed: ${RULE_KEYS.join(', ')}`],
  [{ rules: { lives: '3' } }, 'rules.lives must be an integer from 1 to 999, got "3"'],
  [{ rules: { bombs: 9 } }, 'rules.bombs must be an integer from 1 to 8, got 9'],
  [{ rules: { range: 11 } }, 'rules.range must be an integer from 1 to 10, got 11'],
  [{ rules: { fuseTicks: 0 } }, 'rules.fuseTicks must be an integer from 1 to 30000, got 0'],
  [{ rules: { dropPercent: 101 } }, 'rules.dropPercent must be an integer from 0 to 100, got 101'],
  [
    { carry: [{}, {}] },
    'carry must be a list with at most one entry for each seat (1), got a list of 2',
  ],
  [{ carry: [{ score: -1 }] }, 'carry[0].score must be an integer from 0 to 1000000000, got -1'],
  [{ carry: [{ kick: 1 }] }, 'carry[0].kick must be one of true, false, got 1'],
  [{ carry: [{ lives: 0 }] }, 'the seats with lives in carry must be at least 1, got 0'],
  [
    { mode: 'battle', players: 2, carry: [{ lives: 0 }] },
    'the seats with lives in carry must be at least 2, got 1',
  ],
  [{ map: '1.d' }, 'map must be a list of 3 to 63 rows of text, got "1.d"'],
  [{ map: ['1.d', '...'] }, 'map must be a list of 3 to 63 rows of text, got a list of 2'],
  [{ map: ['1.d', '....', '...'] }, 'map row 1 must be 3 characters wide, like row 0, got 4'],
  [
    { map: ['1.d', '..x', '...'] },
    'map row 1, column 2 must be one of # + . 1 2 3 4 5 6 7 8 d s t e B R S K L H C P N W G F M U ^ v < > ~ @ & $ = Q, got "x"',
  ],
  [{ map: ['1.d', '...', '.1.'] }, 'map row 2, column 1 has start 1, but the map has one already'],
  [{ map: ['1.d', '3..', '...'] }, 'map row 1, column 0 has start 3, but there is no start 2'],
  [{ map: ['..d', '...', '...'] }, 'map needs the start 1'],
  [{ map: ['1..', '...', '...'] }, 'map needs an enemy (d, s, t or e) for a classic game'],
  [{ map: ['1..', '...', '...'], mode: 'battle' }, 'map needs the starts 1 and 2 for a battle'],
  [{ map: MAP, width: 13 }, 'width must be 3, as in the map, got 13'],
  [{ map: MAP, height: 4 }, 'height must be 3, as in the map, got 4'],
  [{ map: MAP, players: 1 }, 'players must be 2, as in the map, got 1'],
])('refuses %j', (options, message) => {
  expect(() => createBomberman(options)).toThrow(new GameError('bad-options', message));
});

it.each([
  [{ seed: 0.5 }, { reason: 'bad-value', field: 'seed' }],
  [{ rules: { bombs: 9 } }, { reason: 'out-of-range', field: 'rules.bombs', min: 1, max: 8 }],
  [{ width: 12 }, { reason: 'not-odd', field: 'width', min: 9, max: 63 }],
  [{ pace: 60 }, { reason: 'not-a-choice', field: 'pace', allowed: ['realtime', 'turns'] }],
  [
    { rules: { fuse: 9 } },
    { reason: 'unknown-key', field: 'rules', value: 'fuse', allowed: RULE_KEYS },
  ],
  [{ carry: [{ lives: 0 }] }, { reason: 'too-few-players', min: 1 }],
  [{ width: 9, height: 9, players: 4 }, { reason: 'no-room-for-enemy' }],
  [{ map: ['1.d', '...'] }, { reason: 'row-count', min: 3, max: 63 }],
  [{ map: ['1.d', '...', '.'] }, { reason: 'row-length', row: 2, min: 3, max: 63 }],
  [{ map: ['1.d', '....', '...'] }, { reason: 'uneven-row', row: 1, value: 4, expected: 3 }],
  [
    { map: ['1.d', '...', '.💣'] },
    {
      reason: 'unknown-symbol',
      row: 2,
      column: 1,
      value: '💣',
      allowed: [...'#+.12345678dsteBRSKLHCPNWGFMU^v<>~@&$=Q'],
    },
  ],
  [{ map: ['1.d', '...', '.1.'] }, { reason: 'start-twice', row: 2, column: 1, value: 1 }],
  [{ map: ['1.d', '3..', '...'] }, { reason: 'start-skipped', row: 1, column: 0, value: 3 }],
  [
    { map: ['1..', '...', '...'], mode: 'battle' },
    { reason: 'too-few-starts', min: 2 },
  ],
  [{ map: ['1..', '...', '...'] }, { reason: 'no-enemy' }],
])('gives the details of why it refuses %j', (options, details) => {
  expect(() => createBomberman(options)).toThrow(expect.objectContaining({ details }));
});
