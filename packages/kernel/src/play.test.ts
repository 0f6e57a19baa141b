import { expect, it } from 'vitest';
import { diceGame } from './dice.fixture.ts';
import { createRng, playGame } from './index.ts';

const dice = diceGame();
const options = { goal: 20, seed: 'demo' };
const always = (move) => () => () => move;

it('plays the same game with a plain bot, an async one and one that answers in lists', async () => {
  const plain = await playGame(dice, { options, bots: [always('roll')] });
  expect(plain).toMatchObject({ outcome: 'won', winner: null, scores: [plain.game.view().total] });
  for (const bot of [always(Promise.resolve('roll')), always(Array(50).fill('roll'))]) {
    const { game } = await playGame(dice, { options, bots: [bot] });
    expect(game.toReplay()).toEqual(plain.game.toReplay());
  }
});

it("hands a bot its seat, the public config and a stream of the seed's", async () => {
  let handed = {};
  const bot = ({ rng, ...rest }) => {
    handed = { ...rest, draw: rng.int(1e6) };
    return () => 'roll';
  };
  await playGame(dice, { options, bots: [bot] });
  expect(handed).toEqual({ seat: 0, config: {}, draw: createRng('demo', 'bot 0').int(1e6) });
});

it('stops at maxSteps, even within a list', async () => {
  const bots = [always(['wait', 'wait', 'wait'])];
  const played = await playGame(dice, { options, bots, maxSteps: 7 });
  expect(played).toMatchObject({ outcome: 'timeout', steps: 7 });
});

it.each([
  [() => () => Promise.reject(new Error('oops')), 'the bot in seat 0 failed: oops'],
  [() => JSON.parse('{'), expect.stringContaining('the bot in seat 0 failed')],
  [always('cheat'), "a bot's move was refused (bad-move): cannot cheat"],
  [always([]), 'the bot answered with an empty list of moves'],
])('ends as an error with faulty bot %#', async (bot, error) => {
  expect(await playGame(dice, { options, bots: [bot] })).toMatchObject({ outcome: 'error', error });
});

it.each([
  [{ bots: [] }, 'bots must be a list of one bot, or one for each seat (1), got a list of 0'],
  [{ bots: ['random'] }, 'bots[0] must be a function, got "random"'],
  [{ bot: 1 }, 'unknown key "bot" in settings; allowed: options, bots, maxSteps, forfeit'],
])('refuses the settings %j', async (settings, message) => {
  await expect(playGame(dice, settings)).rejects.toMatchObject({ code: 'bad-options', message });
});
