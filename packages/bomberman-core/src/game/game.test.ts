import { describe, expect, it } from 'vitest';
import { BUSY_GAMES, battle, play, playAtRandom } from '../games.fixture.ts';
import { createBomberman, GameError, loadBomberman } from '../index.ts';

const MAP = ['1...', '....', '...2'];

describe('step', () => {
  it('with ticks equals single steps, with move held and bomb pressed on the first only', () => {
    const [whole, single] = [0, 1].map(() => createBomberman({ seed: 'a', rules: { bombs: 3 } }));
    const events = play(single, 'Rb', ...Array(199).fill('R'));
    expect(whole.step([{ move: 'right', bomb: true }], 200)).toEqual({ ok: true, events });
    expect(whole.toReplay()).toEqual(single.toReplay());
    expect(whole.toReplay().moves).toEqual(['Rb', 'R*199']);
  });

  it.each([[undefined], [[]], [[undefined, null]], [[{}]], [[{ move: null, bomb: false }]]])(
    'takes %j as idle',
    (inputs) => {
      const game = battle(MAP);
      expect(game.step(inputs)).toEqual({ ok: true, events: [] });
      expect(game.toReplay().moves).toEqual(['- -']);
    },
  );

  it('stops when the game ends, and refuses to go on', () => {
    const game = battle(MAP);
    play(game, 'b*1000');
    expect(game.steps).toBe(11);
    expect(game.step([])).toEqual({
      ok: false,
      code: 'game-over',
      message: 'the game is over: won',
    });
    expect(game.toSim().advance([0, 0])).toBe('game-over');
  });

  it.each([
    [
      [{}, {}, {}],
      1,
      'inputs must be a list with at most one input for each seat (2), got a list of 3',
    ],
    [
      { move: 'up' },
      1,
      'inputs must be a list with at most one input for each seat (2), got an object',
    ],
    [['up'], 1, 'seat 0: the input must be an object such as { move, bomb }, got "up"'],
    [
      [{ bomb: true }, { move: 'UP' }],
      1,
      'seat 1: move must be one of up, down, left, right, got "UP"',
    ],
    [[{ bomb: 1 }], 1, 'seat 0: bomb must be true or false, got 1'],
    [
      [{ dir: 'up' }],
      1,
      'seat 0: unknown key "dir" in the input; allowed: move, bomb, use, resign',
    ],
    [[], 0, 'ticks must be an integer from 1 to 6000000, got 0'],
    [[], 1.5, 'ticks must be an integer from 1 to 6000000, got 1.5'],
    [[], Infinity, 'ticks must be an integer from 1 to 6000000, got Infinity'],
  ])('refuses %j for %d ticks', (inputs, ticks, message) => {
    const game = battle(MAP);
    expect(game.step(inputs, ticks)).toEqual({ ok: false, code: 'bad-input', message });
    expect(game.digest()).toBe(battle(MAP).digest());
  });

  it('gives the events of a tick in order', () => {
    // Seat 0 bombs a block, seat 1 kicks a bomb at seat 2, and seat 3 walks into its own blast.
    const map = ['K######', '#+1####', '#######', '#.2.3##', '#######', '#+4BRd#', '#######'];
    const rules = { dropPercent: 100, fuseTicks: 2, flameTicks: 1, suddenDeathTick: 4, range: 3 };
    const game = battle(map, rules, { carry: [{ lives: 2 }, { kick: true }] });
    play(game, 'b', '- Lb - b', '-');
    expect(play(game, 'b R - R').map(({ type }) => type)).toEqual([
      'power-up-appeared',
      'bomb-placed',
      'bomb-kicked',
      'power-up-taken',
      ...['exploded', 'exploded'],
      'block-destroyed',
      'power-up-destroyed',
      'wall-fell',
      ...['player-hit', 'player-hit', 'player-hit'],
      ...['player-out', 'player-out', 'player-out'],
      'enemy-killed',
      'ended',
    ]);
  });
});

describe('a sim', () => {
  it('takes 0 idle, 1 up, 2 down, 3 left, 4 right, plus 5 for a bomb', () => {
    const results = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((action) => {
      const sim = battle(['...', '.1.', '..2']).toSim();
      sim.advance(Uint8Array.of(action, 0));
      const { players, bombs } = sim.view();
      return `${players[0].x}${players[0].y}${bombs.length ? 'b' : ''}`;
    });
    expect(results.join(' ')).toBe('11 10 12 01 21 11b 10b 12b 01b 21b');
  });

  it.each([
    [[5, 21]],
    [[-1]],
    [[0.5]],
    [[Number.NaN]],
    [['1']],
    [[1n]],
    [[0, 0, 0]],
    [null],
    [5],
    [{}],
    ['12'],
  ])('refuses the actions %o', (actions) => {
    const sim = battle(MAP).toSim();
    expect(sim.advance(actions)).toBe('bad-input');
    expect(sim.digest()).toBe(battle(MAP).digest());
  });

  it.each([
    [
      battle(MAP, { range: 3 }).toSim(),
      "the source's rules.range must be 2, as in this sim, got 3",
    ],
    [battle(MAP), 'the source must be a Bomberman sim, got an object'],
  ])('copies only from its like', (other, message) => {
    expect(() => battle(MAP).toSim().copyFrom(other)).toThrow(
      new GameError('bad-options', message),
    );
  });

  it('that is restored goes on exactly as the original does, also from a sea of flames', () => {
    const options = { ...BUSY_GAMES['a battle at turns'], width: 15, height: 15 };
    options.rules = { ...options.rules, flameTicks: 40, invulnerableTicks: 40, blockPercent: 5 };
    const restored = createBomberman({ ...options, seed: 'other' }).toSim();
    let mostFlames = 0;
    for (const { sim, actions } of playAtRandom(options, 1)) {
      const view = sim.view();
      if (view.tick % 20 === 0) restored.copyFrom(sim);
      expect(JSON.stringify([restored.digest(), restored.view()])).toBe(
        JSON.stringify([sim.digest(), view]),
      );
      restored.advance(actions);
      mostFlames = Math.max(mostFlames, view.flames.length);
    }
    expect(mostFlames).toBeGreaterThan(64);
  });

  it('refuses to fill what is not a view', () => {
    expect(() => battle(MAP).toSim().view({})).toThrow(
      new GameError('bad-options', 'reuse must be an earlier view, got an object'),
    );
  });

  it('fills a view that came from another game', () => {
    const sims = Object.values(BUSY_GAMES).map(
      (options) => [...playAtRandom(options, 0, 100)][0].sim,
    );
    const view = battle(MAP).view();
    for (const sim of [...sims, battle(MAP).toSim(), ...sims]) {
      expect(sim.view(view)).toBe(view);
      expect(view).toStrictEqual(sim.view());
    }
  });
});

describe('a replay', () => {
  function replayOf() {
    const game = createBomberman({ mode: 'battle', players: 2, seed: 'a' });
    play(game, 'Rb U*14', '- Lb', '-*3');
    return game.toReplay();
  }

  it('spells a word for each seat, and counts repeats', () => {
    expect(replayOf().moves).toEqual(['Rb U', 'R U*13', '- Lb', '- -*3']);
  });

  it.each(['R', 'R U D', 'R  U', 'r U', 'bR U', 'R U+5', ''])('refuses the move %j', (move) => {
    const replay = replayOf();
    replay.moves[0] = move;
    expect(() => loadBomberman(replay)).toThrow(
      new GameError('bad-replay', `moves[0] is not a move of this game: "${move}"`),
    );
  });

  it.each(Object.keys(replayOf().config.rules))('with rules.%s edited does not load', (key) => {
    const replay = replayOf();
    replay.config.rules[key]++;
    expect(() => loadBomberman(replay)).toThrow('checkpoints[0] differs at step 18');
  });

  it('owes nothing to a rule that is off', () => {
    const digestOf = (rules) => createBomberman({ seed: 'a', rules }).digest();
    expect(digestOf({ suddenDeathTick: 9, closeTicks: 9 })).toBe(digestOf({}));
  });
});

it('a view has these fields and no others', () => {
  const game = battle(['1+d', '.##', '2K.'], { suddenDeathTick: 11, closeTicks: 9 });
  play(game, '- R');
  const still = { dx: 0, dy: 0, strideTicks: 0, strideTicksLeft: 0 };
  const stats = {
    lives: 1,
    score: 0,
    bombs: 1,
    bombsLeft: 1,
    range: 2,
    moveTicks: 1,
    invulnerableTicks: 0,
  };
  expect(game.view()).toStrictEqual({
    status: 'playing',
    winner: null,
    tick: 1,
    level: 1,
    width: 3,
    height: 3,
    rows: ['.+.', '.##', '...'],
    players: [
      { x: 0, y: 0, facing: 'down', ...still, ...stats, kick: false },
      { x: 1, y: 2, facing: 'right', ...still, ...stats, kick: true },
    ],
    enemies: [{ id: 0, kind: 'drifter', x: 2, y: 0, facing: 'down', ...still, moveTicks: 2 }],
    bombs: [],
    flames: [],
    powerUps: [],
    closing: [{ x: 2, y: 2, tick: 11 }],
  });
  expect(game.toText()).toBe(
    [
      '1+d',
      '.##',
      '.2.',
      'tick 1, playing',
      'player 1: lives 1, score 0, bombs 1, range 2',
      'player 2: lives 1, score 0, bombs 1, range 2, kick',
    ].join('\n'),
  );
});
