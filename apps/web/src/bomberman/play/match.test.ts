import { expect, test } from 'vitest';
import { blowUp, CELLS, wonLevel } from './match.fixture.ts';
import {
  isUnfinished,
  newEnemy,
  nextGame,
  restart,
  startBattle,
  startCampaign,
  startTrial,
} from './match.ts';

test('a battle keeps its kind and practice mark from round to round, until someone has won', () => {
  const first = startBattle({ seats: ['person', 'easy'], firstTo: 2, map: CELLS });
  first.match.practice = true;
  const second = nextGame(blowUp(first, 0));
  expect(second.match).toMatchObject({ kind: 'battle', practice: true, round: 2, wins: [0, 1] });
  expect(nextGame(blowUp(second, 0))).toBeUndefined();
  expect([first, second].map(isUnfinished)).toEqual([true, false]);
});

test('a won level leads to the next, with score and power-ups; a lost one leads nowhere', () => {
  expect(nextGame(wonLevel())?.game.view()).toMatchObject({
    level: 2,
    players: [{ score: 60, bombs: 3 }],
  });
  expect(nextGame(blowUp(startCampaign({ players: 1, seed: '1' }), 0))).toBeUndefined();
});

test('a restart is level 1 on a new map, for the same team', () => {
  const { game } = restart(startCampaign({ players: 2, level: 5, seed: 'old' }));
  expect(game.config).toMatchObject({ level: 1, players: 2 });
  expect(game.seed).not.toBe('old');
});

test("on the player's own map, the third and fourth starts go to bots, and a restart keeps the map", () => {
  const map = ['1.2', '.d.', '3.4'];
  const { match, game } = restart(startTrial({ map, rules: { lives: 7 } }));
  expect(match.seats).toEqual(['person', 'person', 'normal', 'normal']);
  expect(game.config).toMatchObject({ map, rules: { lives: 7 } });
});

test('each enemy is introduced once', () => {
  const levels = Array.from({ length: 14 }, (_, index) => index + 1);
  const met = levels.flatMap((level) => {
    const kind = newEnemy(startCampaign({ players: 1, level, seed: `${level}` }).game.config);
    return kind ? `${level} ${kind}` : [];
  });
  expect(met).toEqual(['1 drifter', '2 stalker', '4 tracker', '6 evader']);
});
