import { createBomberman, createRng, isPartyGame, toAction } from './index.ts';

/** A battle at `turns` on a drawn map, with no drops unless `rules` asks for them. */
export function battle(map, rules = {}, options = {}) {
  const all = { dropPercent: 0, ...rules };
  return createBomberman({ mode: 'battle', pace: 'turns', seed: 0, map, rules: all, ...options });
}

export function classic(map, rules = {}, options = {}) {
  return battle(map, rules, { mode: 'classic', ...options });
}

export const REALTIME = { pace: 'realtime' };

const MOVES = { U: 'up', D: 'down', L: 'left', R: 'right' };

/** Plays steps spelt as in a replay, such as `'Rb -*3'`, and returns their events. */
export function play(game, ...entries) {
  return entries.flatMap((entry) => {
    const [text, ticks = 1] = entry.split('*');
    const inputs = text.split(' ').map((word) => ({
      move: MOVES[word[0]],
      bomb: word.includes('b'),
      use: word.includes('u'),
      resign: word === 'x',
    }));
    const result = game.step(inputs, Number(ticks));
    if (!result.ok) throw new Error(`${entry} was refused: ${result.message}`);
    return result.events;
  });
}

export const board = (game) => game.toText().split('\n').slice(0, game.config.height);
export const player = (game, seat = 0) => game.view().players[seat];
export const scores = (game) => game.view().players.map(({ score }) => score);
export const lives = (game) => game.view().players.map((each) => each.lives);
export const places = (things) => things.map(({ x, y }) => [x, y]);
export const ofType = (events, type) => events.filter((event) => event.type === type);
export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

const STRONG = { lives: 40, bombs: 3, range: 3, kick: true };
const CROWDED = { dropPercent: 60, blockPercent: 25, invulnerableTicks: 2 };
const ARENA = ['1.+.B..K.3', '.#.#+.#.#.', '..e..S..+.', '+.#.t.#R..', '4..+.s.d.2'];

/** Games in which much happens: long lives, kicks, chains, and walls that close in early. */
export const BUSY_GAMES = {
  'a battle at turns': {
    mode: 'battle',
    pace: 'turns',
    width: 9,
    height: 11,
    rules: { ...CROWDED, suddenDeathTick: 90, closeTicks: 2 },
    carry: [STRONG, STRONG, STRONG, STRONG],
  },
  'a battle with an odd stride': {
    mode: 'battle',
    width: 9,
    height: 9,
    rules: { ...CROWDED, moveTicks: 3, fuseTicks: 25, flameTicks: 7, suddenDeathTick: 150 },
    carry: [STRONG, STRONG, STRONG, STRONG],
  },
  'a battle on a drawn map with enemies and no outer wall': {
    mode: 'battle',
    map: ARENA,
    rules: { ...CROWDED, moveTicks: 10, fuseTicks: 70, flameTicks: 12, suddenDeathTick: 300 },
    carry: [STRONG, STRONG, STRONG, STRONG],
  },
  'a team at level 12': {
    pace: 'turns',
    players: 3,
    level: 12,
    rules: { ...CROWDED, blockPercent: 5 },
    carry: [STRONG, STRONG, STRONG],
  },
};

/** Plays at random on the fast tier, and yields the sim before each tick with its coming actions. */
export function* playAtRandom(options, seed, ticks = 500) {
  const game = createBomberman({ ...options, seed });
  const sim = game.toSim();
  const rng = createRng(seed, 'romp');
  const isParty = isPartyGame(game.config);
  const moves = [];
  for (let tick = 0; tick < ticks && sim.status === 'playing'; tick++) {
    const actions = seeds(game.config.players).map((seat) => {
      // A key is held for a while, or nobody would get anywhere at a slow pace.
      if (rng.int(game.config.rules.moveTicks) === 0) moves[seat] = rng.pick([...'-UDLR']);
      return toAction({
        move: MOVES[moves[seat]],
        bomb: rng.int(6) === 0,
        use: isParty && rng.int(6) === 0,
      });
    });
    yield { sim, actions };
    sim.advance(actions);
  }
}
