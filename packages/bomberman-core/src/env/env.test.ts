import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import { easyHunter, hunter, random, search } from '../bots/index.ts';
import { definition, loadBomberman, playGame } from '../index.ts';
import { randomOptions } from '../party.fixture.ts';
import { createEnv, createPolicyBot } from './index.ts';

const [IDLE, LEFT, RIGHT, BOMB] = [0, 3, 4, 5];
const QUICK = { fuseTicks: 2, flameTicks: 1, range: 1 };

/** Plays one game, and lists each step's rewards and flags. */
function play(settings, steps) {
  const env = createEnv({ opponents: 'idle', ...settings });
  env.reset(1);
  const results = steps.map((actions) => {
    env.step([actions].flat());
    const { rewards, terminated, truncated, won } = env;
    const flagOf = (agent) =>
      `${terminated[agent] ? 'T' : ''}${truncated[agent] ? 'X' : ''}${won[agent] ? 'W' : ''}`;
    return Array.from(rewards, (reward, agent) => reward + flagOf(agent)).join(' ');
  });
  return { env, results };
}

test('the default is a battle at turns, with one agent', () => {
  const { config, seats, observationShape, actionCount } = createEnv();
  expect(config).toMatchObject({ mode: 'battle', pace: 'turns', players: 4 });
  expect([seats, observationShape, actionCount]).toEqual([[0], [26, 13, 13], 10]);
  expect(createEnv({ options: { teams: [0, 1, 0, 1] } }).actionCount).toBe(20);
});

test.each([
  ['a win', ['1..', '...', '..2'], [IDLE, BOMB], '1TW -1T'],
  ['a draw', ['12.', '...', '...'], [BOMB, IDLE], '0T 0T'],
])('%s is rewarded once, at the end', (_, map, first, last) => {
  const settings = { options: { map, rules: QUICK }, seats: 'all' };
  const { results } = play(settings, [first, [IDLE, IDLE], [IDLE, IDLE]]);
  expect(results).toEqual(['0 0', '0 0', last]);
});

test('an agent that is out has lost, and stays terminated while the others play on', () => {
  const options = { map: ['1..', '...', '2.3'], rules: QUICK };
  const wait = [IDLE, IDLE];
  const { results } = play({ options, seats: [2, 0], maxSteps: 5 }, [
    [BOMB, IDLE],
    ...Array(5).fill(wait),
  ]);
  expect(results.slice(2)).toEqual(['-1T 0', '0T 0', '0T 0X', '0 0']);
});

test('an agent that is out shares the later win of its team', () => {
  const options = { map: ['1..', '...', '2.3'], teams: [0, 1, 0], rules: QUICK };
  const wait = [IDLE, IDLE];
  const steps = [[BOMB, IDLE], [IDLE, BOMB], wait, wait];
  expect(play({ options, seats: [0, 1] }, steps).results.slice(2)).toEqual(['0 0', '1TW -1T']);
});

test('a classic game is won by all its players', () => {
  const options = { mode: 'classic', map: ['1.d', '.##', '..#'], rules: { ...QUICK, range: 2 } };
  const { env, results } = play({ options }, [BOMB, IDLE, IDLE]);
  expect([results.at(-1), env.view(0).status]).toEqual(['1TW', 'won']);
});

test.each([
  [{ step: -2 }, ['-2', '-2', '-2', '-2']],
  [{ score: 0.5 }, ['0', '0', '0', '5']],
  [{ upgrade: 3 }, ['3', '0', '0', '0']],
  [{ lifeLost: -4 }, ['0', '0', '0', '-4']],
  [{ rivalOut: 7 }, ['0', '0', '0', '7']],
])('the weights %j shape the rewards', (rewards, expected) => {
  const options = { map: ['1B+', '#2#', '##3'], rules: QUICK, carry: [{ lives: 2 }] };
  expect(play({ options, rewards }, [RIGHT, BOMB, IDLE, IDLE]).results).toEqual(expected);
});

test('frame skip holds the move, presses the buttons once, and stops at the end', () => {
  const options = { map: ['1....', '.....', '....2'], rules: { bombs: 3, fuseTicks: 7 } };
  const { env, results } = play({ options, frameSkip: 3, rewards: { step: 0.5 } }, [
    BOMB + RIGHT,
    LEFT,
    IDLE,
  ]);
  expect(results).toEqual(['0.5', '0.5', '-0.5T']);
  expect(env.toReplay(0).moves.join(' ')).toBe('Rb - R -*2 L -*3 - -*2');
});

test.each([0, 1, 3, 5, 6, 7])(
  'a policy plays the same game against bots in an environment and as a bot: %i',
  async (seed) => {
    const options = seed < 2 ? { mode: 'battle', pace: 'turns', players: 4 } : randomOptions(seed);
    const seat = seed % options.players;
    const frameSkip = 1 + (seed % 3);
    const bots = Array.from(
      { length: options.players },
      (_, other) => [hunter, easyHunter, search, random][(seed + other) % 4],
    );
    // It depends on all that it is shown, and drops no bomb, so that it lasts.
    const policy = (observation, mask) => {
      const moves = [0, 1, 2, 3, 4].filter((action) => mask[action]);
      return moves[crc32(observation) % moves.length];
    };
    const opponents = bots.toSpliced(seat, 1);
    const env = createEnv({ options, seats: [seat], opponents, frameSkip, maxSteps: 20 });
    // An earlier episode must leave no trace.
    for (const episode of ['earlier', seed]) {
      env.resetGame(0, episode);
      while (!env.terminated[0] && !env.truncated[0])
        env.step([policy(env.observations, env.masks)]);
    }
    const { game } = await playGame(definition, {
      options: { ...options, seed },
      bots: bots.with(seat, createPolicyBot(policy, { frameSkip })),
      maxSteps: env.view(0).tick,
    });
    expect(env.digest(0)).toBe(game.digest());
    expect(loadBomberman(env.toReplay(0)).digest()).toBe(game.digest());
  },
);

test.each([
  ['hunter', hunter, { width: 9, height: 9 }],
  ['easyHunter', easyHunter, { mode: 'classic', players: 2, level: 5 }],
  ['hunter', hunter, { width: 9, height: 9, items: 'party', rules: { sight: 2 } }],
])('in a batch, %s plays as it does alone: %#', (name, bot, options) => {
  const digestsOf = (opponents) => {
    const env = createEnv({ options, count: 3, opponents, maxSteps: 60 });
    env.reset(0);
    return Array.from({ length: 150 }, (_, step) => {
      env.step(Array(3).fill(step % 5));
      return env.digest(step % 3);
    });
  };
  const alone = (context) => {
    const player = bot({ ...context, config: { ...context.config } });
    return (view) => player(JSON.parse(JSON.stringify(view)));
  };
  expect(digestsOf(name)).toEqual(digestsOf(alone));
});

test('an episode longer than the log was made for is kept whole', () => {
  const options = { players: 8, rules: { suddenDeathTick: 1000 } };
  const { env } = play(
    { options },
    Array.from({ length: 300 }, (_, step) => step % 5),
  );
  const game = loadBomberman(env.toReplay(0));
  expect([game.steps, game.digest()]).toEqual([300, env.digest(0)]);
});

test('an opponent whose move is refused forfeits', () => {
  const opponents = () => () => ({ move: 'sideways' });
  expect(play({ options: { players: 2 }, opponents }, [IDLE]).results).toEqual(['1TW']);
});

test.each([
  ['answer at once, not with a promise', createPolicyBot(() => 1)],
  ['return a function of the view', () => ({ move: 'up' })],
])('an opponent must %s', (duty, opponents) => {
  expect(() => play({ opponents }, [IDLE])).toThrow(`a bot in opponents must ${duty}`);
});

test('the bots of a batch are shown the same bomb and flame objects over and over', () => {
  const seen = new Set();
  const most = { bombs: 0, flames: 0 };
  const opponents = () => (view) => {
    for (const list of ['bombs', 'flames']) {
      for (const thing of view[list]) seen.add(thing);
      most[list] = Math.max(most[list], view[list].length);
    }
    return {};
  };
  const env = createEnv({ options: { players: 2, rules: { lives: 9 } }, count: 2, opponents });
  env.reset(0);
  for (let step = 0; step < 40; step++) env.step([5, 0]);
  expect(most).toEqual({ bombs: 1, flames: 5 });
  expect(seen.size).toBe(6);
});

test.each([
  [{ options: { players: 9 } }, 'players must be an integer from 2 to 8, got 9'],
  [{ options: 3 }, 'options must be an object, got 3'],
  [{ seats: [4] }, 'seat must be an integer from 0 to 3, got 4'],
  [{ seats: [1, 1] }, 'seats must be "all", or a list of one or more different seats'],
  [{ opponents: 'best' }, 'one of idle, random, easyHunter, hunter, search, got "best"'],
  [{ opponents: ['idle'] }, 'one for each seat that is left (3), got a list of 1'],
  [{ frameSkip: 0 }, 'frameSkip must be an integer from 1 to 1000, got 0'],
  [{ frameSkip: 10, maxSteps: 600_001 }, 'maxSteps must be an integer from 1 to 600000'],
])('%j is refused', (settings, message) => {
  expect(() => createEnv(settings)).toThrow(message);
});
