import { createBomberman, POWER_UPS } from '@games/bomberman-core';
import { expect, test } from 'vitest';
import { battleOptions, DEFAULT_CUSTOM_RULES, seatingProblem } from './battle-options.ts';
import { restart, startBattle } from './match.ts';

const FOUR = { seats: ['person', 'easy', 'easy', 'normal'], firstTo: 3 };
const configOf = (choices, ownMap?) =>
  startBattle({ ...battleOptions({ ...FOUR, ...choices }, ownMap), seed: 's' }).game.config;

test('Classic with the last four seats empty is the original battle', () => {
  const original = createBomberman({ mode: 'battle', carry: [], seed: 's' }).config;
  const seats = [...FOUR.seats, 'empty', 'empty', 'empty', 'empty'];
  expect(configOf({})).toEqual(original);
  expect(configOf({ seats, teams: [0, 0, 1, 1], custom: DEFAULT_CUSTOM_RULES })).toEqual(original);
});

test('a fifth player brings the larger map, and teams alternate until they are chosen', () => {
  const seats = ['person', 'empty', 'easy', 'easy', 'empty', 'hard', 'empty', 'empty'];
  expect(configOf({ seats, inTeams: true })).toMatchObject({
    players: 6,
    width: 19,
    teams: [0, 1, 0, 1, 0, 1],
  });
});

test('Party has every item, and Fog has only the fog', () => {
  expect(Object.keys(configOf({ ruleSet: 'party' }).items)).toEqual(Object.keys(POWER_UPS));
  const classic = configOf({});
  expect(configOf({ ruleSet: 'fog' })).toEqual({
    ...classic,
    rules: { ...classic.rules, sight: 3 },
  });
});

test('Custom reaches every new rule, and a rematch keeps them all', () => {
  const rules = { solidPlayers: true, friendlyFire: false, sight: 5, lives: 2 };
  const custom = { ...DEFAULT_CUSTOM_RULES, ...rules, seconds: 30, items: { remote: 2, skull: 0 } };
  const choices = { ...FOUR, ruleSet: 'custom', custom, arena: 'rink', inTeams: true };
  const first = startBattle(battleOptions(choices));
  const { seed, ...config } = first.game.config;
  expect(config).toMatchObject({ arena: 'rink', rules: { ...rules, suddenDeathTick: 1800 } });
  expect(config.items).toEqual({ remote: 2 });
  expect(restart(first).game.config).toEqual({ ...config, seed: expect.not.stringMatching(seed) });
});

test('with every weight at 0, blocks drop nothing', () => {
  const custom = { ...DEFAULT_CUSTOM_RULES, items: { bomb: 0 } };
  expect(configOf({ ruleSet: 'custom', custom }).rules.dropPercent).toBe(0);
});

test("the player's own map brings its rules, in place of the lobby's", () => {
  const ownMap = {
    map: ['1..', '...', '..2'],
    rules: { lives: 4 },
    items: { ghost: 1 },
    teams: [5, 2],
  };
  const config = configOf({ ruleSet: 'fog', arena: 'rink' }, { ...ownMap, players: 2 });
  expect(config).toMatchObject(ownMap);
  expect([config.arena, config.rules.sight]).toEqual([undefined, undefined]);
});

test.each([
  [['person', 'empty', 'empty', 'empty'], false, 'tooFew'],
  [['person', 'empty', 'easy', 'empty'], true, 'oneTeam'],
  [['person', 'empty', 'easy', 'empty'], false, undefined],
  [['person', 'empty', 'easy', 'easy'], true, undefined],
])('%j, in teams: %s, has the problem %s', (seats, inTeams, problem) => {
  expect(seatingProblem(battleOptions({ ...FOUR, seats, inTeams }))).toBe(problem);
});
