import { expect, it } from 'vitest';
import { createBomberman, definition, isPartyGame } from '../index.ts';

const BATTLE = { mode: 'battle' };
const FIELD = ['1......', '.......', '.......', '.......', '.......'];

it('leaves an option that is off out of the config', () => {
  const off = {
    rules: { friendlyFire: true, solidPlayers: false },
    carry: [{ remote: false }],
    seed: 0,
  };
  const config = definition.parseOptions(off);
  expect(config).toStrictEqual(definition.parseOptions({ carry: [{}], seed: 0 }));
  expect(isPartyGame(config)).toBe(false);
  expect(createBomberman(off).view()).not.toHaveProperty('floor');
});

it('puts every party option in the digest', () => {
  const digests = [
    {},
    { players: 5 },
    { teams: [0, 1, 0, 1] },
    { teams: [0, 0, 1, 1] },
    { rules: { friendlyFire: false } },
    { rules: { solidPlayers: true } },
    { rules: { sight: 2 } },
    { rules: { sight: 3 } },
    { items: { bomb: 1 } },
    { items: { bomb: 2 } },
    { carry: [{ ghost: true }] },
    { carry: [{ mount: true }] },
    { map: ['1~2', '...', '...'] },
    { map: ['1>2', '...', '...'] },
    { mode: 'classic', boss: 'golem' },
    { mode: 'classic', boss: 'yeti' },
  ].map((options) => createBomberman({ ...BATTLE, ...options, seed: 0 }).digest());
  expect(new Set(digests).size).toBe(digests.length);
});

it.each([
  [{ ...BATTLE, players: 9 }, 'players', { reason: 'out-of-range', max: 8 }],
  [{ map: ['123', '45d', '...'] }, 'players', { reason: 'out-of-range', max: 4 }],
  [{ ...BATTLE, teams: [1, 1, 1, 1] }, 'teams', { reason: 'one-team', field: 'teams' }],
  [{ ...BATTLE, teams: [0, 1, 1, 1], carry: [{ lives: 0 }] }, 'teams', { reason: 'one-team' }],
  [{ ...BATTLE, teams: [0, 1] }, 'teams', { reason: 'bad-value', field: 'teams' }],
  [{ ...BATTLE, teams: [0, 1, 0, 'a'] }, 'teams[3]', { field: 'teams[3]' }],
  [{ players: 2, teams: [0, 1] }, 'teams', { field: 'teams' }],
  [{ items: { laser: 1 } }, 'items', { reason: 'unknown-key', field: 'items', value: 'laser' }],
  [{ items: { bomb: -1 } }, 'items.bomb', { reason: 'out-of-range' }],
  [{ items: { bomb: 0 } }, 'items', { field: 'items' }],
  [{ items: 'all' }, 'items', { field: 'items' }],
  [{ rules: { sight: 0 } }, 'rules.sight', { reason: 'out-of-range' }],
  [{ rules: { solidPlayers: 1 } }, 'rules.solidPlayers', { reason: 'not-a-choice' }],
  [{ carry: [{ shield: true }] }, 'carry[0]', { reason: 'unknown-key' }],
  [{ arena: 'moon' }, 'arena', { reason: 'not-a-choice' }],
  [{ arena: 'carnival', map: FIELD }, 'arena', { field: 'arena' }],
  [{ arena: 'carnival', width: 9 }, 'width', { field: 'width' }],
  [{ boss: 'cat' }, 'boss', { reason: 'not-a-choice' }],
  [{ ...BATTLE, boss: 'yeti' }, 'boss', { field: 'boss' }],
  [
    { map: ['1.d', '..@', '...'] },
    'map',
    { reason: 'unpaired-teleporter', row: 1, column: 2, value: '@' },
  ],
  [{ map: ['1.d', '&.&', '.&.'] }, 'map', { reason: 'unpaired-teleporter', row: 2, column: 1 }],
  [{ map: FIELD.with(2, '..Q...d') }, 'boss', { reason: 'bad-boss-start', row: 2, column: 2 }],
  [{ map: FIELD.with(2, '..Q.Q..'), boss: 'yeti' }, 'map', { reason: 'bad-boss-start', column: 4 }],
  [{ map: FIELD.with(1, '...Q...'), boss: 'yeti' }, 'edge', { reason: 'bad-boss-start', row: 1 }],
  [{ map: FIELD.with(1, '..2....'), boss: 'yeti' }, 'start', { reason: 'bad-boss-start', row: 2 }],
])('refuses %j, naming %s', (options, name, details) => {
  expect(() => createBomberman(options)).toThrow(
    expect.objectContaining({
      code: 'bad-options',
      message: expect.stringContaining(name),
      details: expect.objectContaining(details),
    }),
  );
});
