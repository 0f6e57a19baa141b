import { assert, expect, test } from 'vitest';
import { blowUp, CELLS, wonLevel } from './match.fixture.ts';
import {
  type Battle,
  championOf,
  type Play,
  proceed,
  restart,
  startBattle,
  startCampaign,
  startTrial,
  winsOf,
} from './match.ts';
import { newEnemies } from './new-enemies.ts';

test('a battle goes on until someone has enough wins, and a draw counts for nobody', () => {
  let play: Play<Battle> | undefined = startBattle({
    seats: ['person', 'easy'],
    firstTo: 2,
    map: CELLS,
    seed: 's',
  });
  const rounds = [];
  for (const losers of [[0], [0, 1], [1], [0]]) {
    assert(play);
    const { match, game } = blowUp(play, ...losers);
    rounds.push([
      match.round,
      game.seed,
      winsOf(match, game.view()),
      championOf(match, game.view()),
    ]);
    play = proceed(play) as Play<Battle> | undefined;
  }
  expect(rounds).toEqual([
    [1, 's', [0, 1], undefined],
    [2, 's/2', [0, 1], undefined],
    [3, 's/3', [1, 1], undefined],
    [4, 's/4', [1, 2], 1],
  ]);
  expect(play).toBeUndefined();
});

test('an empty seat stays out, and the others keep their corners', () => {
  const { game } = startBattle({ seats: ['empty', 'person', 'empty', 'hard'], firstTo: 1 });
  const seated = game.view().players.filter(({ lives }) => lives > 0);
  expect(seated.map(({ x, y }) => [x, y])).toEqual([
    [11, 11],
    [1, 11],
  ]);
});

test('a won level leads to the next, with score and power-ups; a lost one leads nowhere', () => {
  expect(proceed(wonLevel())?.game.view()).toMatchObject({
    level: 2,
    players: [{ score: 60, bombs: 3 }],
  });
  expect(proceed(blowUp(startCampaign({ players: 1, seed: '1' }), 0))).toBeUndefined();
});

test('a restart is level 1 on a new map, for the same team', () => {
  const { game } = restart(startCampaign({ players: 2, level: 5, seed: 'old' }));
  expect(game.config).toMatchObject({ level: 1, players: 2 });
  expect(game.seed).not.toBe('old');
});

test("on the player's own map, the third and fourth starts go to bots, and a restart keeps the map", () => {
  const map = ['1.2', '.d.', '3.4'];
  const { match, game } = restart(startTrial(map));
  expect(match.seats).toEqual(['person', 'person', 'normal', 'normal']);
  expect(game.config.map).toEqual(map);
});

test('each enemy is introduced once', () => {
  const levels = Array.from({ length: 14 }, (_, index) => index + 1);
  const met = levels.flatMap((level) =>
    newEnemies(startCampaign({ players: 1, level, seed: `${level}` }).game.config).map(
      (kind) => `${level} ${kind}`,
    ),
  );
  expect(met).toEqual(['1 drifter', '2 stalker', '4 tracker', '6 evader']);
});
