import { createBomberman } from '@games/bomberman-core';
import { describe, expect, test } from 'vitest';
import { sandbox } from '../cli.fixture.ts';
import { parseLines } from '../results/results.fixture.ts';

const BATTLE = 'bomberman --seed s --set mode=battle --set pace=turns';

test('eight seats play as two teams, a bot for each, and the team of a failing bot forfeits', async () => {
  const box = sandbox({ 'broken.mjs': 'export default () => () => { throw new Error("no"); };' });
  const { status, stdout } = await box.games(
    `simulate ${BATTLE} --set players=8 --set teams=0,0,0,0,1,1,1,1 --set items=party --bot broken.mjs --bot idle --games 2 --workers 1 --out r --replays kept --json`,
  );
  expect(parseLines(box.read('r')).slice(1)).toMatchObject([
    { winner: null, winners: [4, 5, 6, 7], failed: [0, 1, 2, 3] },
    { winner: null, winners: [0, 1, 2, 3], failed: [4, 5, 6, 7] },
  ]);
  const summary = JSON.parse(stdout);
  expect([status, summary.teams.map(({ wins }) => wins)]).toEqual([1, [0, 2]]);
  expect(JSON.parse((await box.games('report r --json')).stdout).runs).toMatchObject([summary]);
  expect((await box.games('verify kept/0.json')).stdout).toContain('won by seats 4, 5, 6, 7 after');
});

describe('in fog', () => {
  const FOG = `${BATTLE} --set players=2 --set rules.sight=2 --set arena=rink --set carry.1.ghost=true`;
  const gameOf = (seed) =>
    createBomberman({
      ...{ mode: 'battle', pace: 'turns', players: 2, rules: { sight: 2 }, arena: 'rink' },
      ...{ carry: [{}, { ghost: true }], seed },
    });
  const publicConfig = () => {
    const { seed, arena, carry, ...known } = gameOf('s').config;
    return known;
  };
  // Each bot writes down all that it is given.
  const SPIES = {
    'module.mjs': `import { appendFileSync } from 'node:fs';
      export default ({ rng, ...context }) => (...given) => {
        appendFileSync('module.log', JSON.stringify([context, ...given]) + '\\n');
        return {};
      };`,
    'program.mjs': `import { appendFileSync } from 'node:fs';
      import { createInterface } from 'node:readline';
      for await (const line of createInterface({ input: process.stdin })) {
        appendFileSync('program.log', line + '\\n');
        console.log('{"protocol":1,"moves":[{}]}');
      }`,
  };

  test('a module and a program get only what their seats see, and the public config', async () => {
    const box = sandbox(SPIES);
    const args = `simulate ${FOG} --games 1 --max-steps 1 --workers 1 --bot module.mjs --bot`;
    await box.games([...args.split(' '), 'exec:node program.mjs']);
    const [config, game] = [publicConfig(), gameOf('s:0')];
    expect(game.viewFor(0).players[1].hidden).toBe(true);
    expect(parseLines(box.read('module.log'))).toEqual([[{ seat: 0, config }, game.viewFor(0)]]);
    expect(parseLines(box.read('program.log'))).toEqual([
      { protocol: 1, game: 'bomberman', rules: 1, config },
      {
        turns: [{ id: 0, seat: 1, random: expect.any(Number), view: game.viewFor(1) }],
        ended: [],
        results: [],
      },
    ]);
  });

  test('so do a person who leaves the game and the module that they play with', async () => {
    const box = sandbox(SPIES);
    const { stdout } = await box.games(`play ${FOG} --bot module.mjs --json`, { input: '.' });
    const game = gameOf('s');
    expect(parseLines(box.read('module.log'))).toEqual([
      [{ seat: 1, config: publicConfig() }, game.viewFor(1)],
    ]);
    game.step();
    expect(JSON.parse(stdout).view).toEqual(game.viewFor(0));
  });
});
