// Also the tests of the kernel's batch, which is the same for both games.

import { expect, test } from 'vitest';
import { createMinesweeper, createRng, definition, loadMinesweeper, playGame } from '../index.ts';
import { createEnv, createPolicyBot } from './index.ts';
import { observeView, toReveal } from './observe.ts';

/** Cell 0 opens three cells, cell 3 is a mine, and cell 4 is the last safe one. */
const options = { layout: ['...*.'] };

const shown = ({ rewards, terminated, truncated, won, masks }) =>
  [rewards, terminated, truncated, won, masks].map((array) => array.join('')).join(' ');

function play(settings, actions) {
  const env = createEnv({ options, ...settings });
  env.reset(0);
  const results = actions.map((action) => {
    env.step([action]);
    return shown(env);
  });
  return { env, results };
}

test('an observation has a plane for each count, and one for covered cells', () => {
  const { env } = play({}, [0]);
  expect([env.observationShape, env.actionCount]).toEqual([[10, 1, 5], 5]);
  expect(env.observations.join('')).toBe(`1100000100${'00000'.repeat(7)}00011`);
});

test('observations and masks are those of the view, and never show a mine', () => {
  const rng = createRng('observations');
  for (let seed = 0; seed < 200; seed++) {
    const size = {
      width: 3 + rng.int(9),
      height: 3 + rng.int(9),
      mines: 1 + rng.int(8),
      lives: 1 + rng.int(3),
    };
    const env = createEnv({ options: size, maxSteps: 1e6 });
    const game = createMinesweeper({ ...size, seed });
    env.reset(seed);
    while (!env.terminated[0]) {
      const action = rng.int(env.actionCount);
      env.step([action]);
      game.command(toReveal(action, size.width));
      const { observation, mask } = observeView(game.viewFor(0));
      expect([
        Buffer.compare(env.observations, observation),
        Buffer.compare(env.masks, mask),
      ]).toEqual([0, 0]);
    }
    expect([env.digest(0), env.won[0]]).toEqual([game.digest(), Number(game.status === 'won')]);
  }
});

test.each([
  ['a win', {}, [0, 4], ['0 0 0 0 00011', '1 1 0 1 00010']],
  ['a loss', {}, [3], ['-1 1 0 0 11111']],
  ['the step limit', { maxSteps: 2 }, [0, 0], ['0 0 0 0 00011', '0 0 1 0 00011']],
  ['a win at the step limit', { maxSteps: 2 }, [0, 4], ['0 0 0 0 00011', '1 1 0 1 00010']],
  [
    'shaping',
    { rewards: { cell: 10, step: -1, wasted: -5, win: 100 } },
    [0, 1, 4],
    ['29 0 0 0 00011', '-6 0 0 0 00011', '109 1 0 1 00010'],
  ],
  ['next-step', {}, [3, 0, 0], ['-1 1 0 0 11111', '0 0 0 0 11111', '0 0 0 0 00011']],
  [
    'same-step',
    { autoreset: 'same-step' },
    [0, 4, 0],
    ['0 0 0 0 00011', '1 1 0 1 11111', '0 0 0 0 00011'],
  ],
])('rewards, flags and masks with %s', (_, settings, actions, expected) => {
  expect(play(settings, actions).results).toEqual(expected);
});

test('under same-step, the end of an episode is kept, and so is its replay', () => {
  const { env } = play({ autoreset: 'same-step' }, [0, 4]);
  expect(env.finalObservations).toEqual(play({}, [0, 4]).env.observations);
  expect(env.finalMasks.join('')).toBe('00010');
  expect(env.toReplay(0)).toMatchObject({ seed: '0', result: { status: 'won' } });
  env.step([0]);
  expect(env.toReplay(0)).toMatchObject({ seed: '0/1', moves: ['r0,0'], result: null });
});

test('a game cannot be stepped before a reset, or after its end if autoreset is disabled', () => {
  expect(() => createEnv().step([0])).toThrow('game 0 has not started; reset it first');
  const { env } = play({ autoreset: 'disabled' }, [3]);
  expect(() => env.step([0])).toThrow('the episode of game 0 is over; reset it first');
  env.resetGame(0);
  expect(shown(env)).toBe('0 0 0 0 11111');
});

test('a seed fixes the episodes of a game, whatever else is in the batch', () => {
  const digestsOf = (count, seed, index) => {
    const env = createEnv({ count });
    env.reset(seed);
    return Array.from({ length: 40 }, (_, step) => {
      env.step(Array(count).fill((step * 7) % 64));
      return env.digest(index);
    });
  };
  expect(digestsOf(5, 10, 3)).toEqual(digestsOf(1, 13, 0));
  expect(digestsOf(5, 10, 2)).not.toEqual(digestsOf(1, 13, 0));
});

test('a mine that cost a life leaves the mask', () => {
  const settings = { options: { ...options, lives: 2 }, rewards: { lifeLost: -3, wasted: -2 } };
  expect(play(settings, [3, 3]).results).toEqual(['-3 0 0 0 11101', '-2 0 0 0 11101']);
});

test('a policy is offered flagged cells only when no other is left, and can open them', async () => {
  const game = createMinesweeper(options);
  for (const x of [3, 4]) game.command({ type: 'flag', x, y: 0 });
  const masks = [];
  const player = createPolicyBot((_, mask) => {
    masks.push(mask.join(''));
    return mask[0] ? 0 : mask.lastIndexOf(1);
  })();
  for (let turn = 0; turn < 2; turn++) {
    for (const command of [await player(game.view())].flat()) game.command(command);
  }
  expect([masks, game.view().status]).toEqual([['11100', '00011'], 'won']);
});

test('games that are given no seed differ', () => {
  const env = createEnv({ count: 2 });
  env.reset();
  expect(env.digest(0)).not.toBe(env.digest(1));
});

test('a policy plays the same game in an environment, as a bot and in a replay', async () => {
  const policy = (_, mask) => mask.lastIndexOf(1);
  const env = createEnv({ options: { preset: 'hard' } });
  env.reset(5);
  while (!env.terminated[0]) env.step([policy(env.observations, env.masks)]);
  const { game } = await playGame(definition, {
    options: { preset: 'hard', seed: 5 },
    bots: [createPolicyBot(policy)],
  });
  expect(game.digest()).toBe(env.digest(0));
  expect(loadMinesweeper(env.toReplay(0)).digest()).toBe(env.digest(0));
});

test.each([
  [[0, 5], 'action must be an integer from 0 to 4, got 5'],
  [[0, 1.5], 'action must be an integer from 0 to 4, got 1.5'],
  [[0], 'actions must be a list with one for each agent (2), got a list of 1'],
])('the actions %j are refused, and nothing changes', (actions, message) => {
  const env = createEnv({ options, count: 2 });
  env.reset(0);
  const before = env.digest(0);
  expect(() => env.step(actions)).toThrow(message);
  expect(env.digest(0)).toBe(before);
});

test.each([
  [{ cont: 2 }, 'unknown key "cont" in settings'],
  [{ count: 0 }, 'count must be an integer from 1 to 65536, got 0'],
  [{ count: 26, options: { width: 2048, height: 2048 } }, 'from 1 to 25, got 26'],
  [{ options: { seed: 1 } }, 'seed must be given to reset, not as an option, got 1'],
  [{ autoreset: true }, 'autoreset must be one of next-step, same-step, disabled, got true'],
  [{ rewards: { win: '1' } }, 'rewards.win must be a finite number, got "1"'],
  [{ rewards: { draw: 1 } }, 'unknown key "draw" in rewards'],
])('%j is refused', (settings, message) => {
  expect(() => createEnv(settings)).toThrow(message);
});
