import { expect, test } from 'vitest';
import { DEFAULT_CUSTOM_RULES, RULE_SETS, rulesOf } from '../play/battle-options.ts';
import { customRulesOf, ruleSetOf, withTwoTeams } from './lobby-settings.ts';

const custom = { ...DEFAULT_CUSTOM_RULES, sight: 5, lives: 3, friendlyFire: true, seconds: 45 };
const viaServer = (settings) => JSON.parse(JSON.stringify(settings));

test.each(RULE_SETS)('the rule set %s is recognised in a room’s settings', (ruleSet) => {
  expect(ruleSetOf(viaServer(rulesOf({ ruleSet, custom })))).toBe(ruleSet);
});

test('custom rules are read back whole', () => {
  expect(customRulesOf(viaServer(rulesOf({ ruleSet: 'custom', custom })))).toEqual(custom);
});

test('closing the only seat of a team moves another seat to it', () => {
  const setup = { seats: ['person', 'empty', 'easy'], settings: { teams: [0, 1, 0] } };
  expect(withTwoTeams(setup).settings.teams?.slice(0, 3)).toEqual([0, 1, 1]);
});
