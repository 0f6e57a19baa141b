import { describe, expect, it } from 'vitest';
import { BUSY_GAMES, battle, play, playAtRandom, REALTIME } from '../games.fixture.ts';
import { createRng, definition, GameError, playGame, toAction } from '../index.ts';
import {
  createDangerMap,
  createForwardModel,
  easyHunter,
  hunter,
  idle,
  legalActions,
  OBSERVATION_PLANES,
  observe,
  random,
  search,
} from './index.ts';

describe('legalActions', () => {
  it.each([
    [[], {}, [0, 3, 4, 5, 8, 9]],
    [['b'], {}, [0, 3, 4]],
    [['Lb'], {}, [0, 2]],
    [['Lb'], { carry: [{ kick: true }] }, [0, 2, 4]],
    [['L', 'D*2'], { rules: { moveTicks: 4 } }, [0, 3, 4, 5, 8, 9]],
    [['b*11'], {}, [0]],
  ])('after %j with %j are %j', (keys, options, actions) => {
    const game = battle(['.1.', '.+.', '..2'], {}, options);
    play(game, ...keys);
    const reused = [9, 9, 9, 9, 9, 9, 9, 9];
    expect(legalActions(game.view(), 0, reused)).toBe(reused);
    expect(reused).toEqual(actions);
  });

  it('have a bomb or a kick just when the engine reports one', () => {
    let kicks = 0;
    for (const { sim } of playAtRandom(BUSY_GAMES['a battle with an odd stride'], 3)) {
      const view = sim.view();
      const legal = legalActions(view, 0);
      for (let action = 1; action <= 5; action++) {
        const events = [];
        sim.clone().advance([action], events);
        const acted = events.some(({ type }) => type === 'bomb-kicked' || type === 'bomb-placed');
        if (action === 5) expect(legal.includes(action)).toBe(acted);
        else if (acted && ++kicks) expect(legal).toContain(action);
      }
    }
    expect(kicks).toBeGreaterThan(0);
  });

  it('refuse a seat that the game does not have', () => {
    expect(() => legalActions(battle(['1.2', '...', '...']).view(), 2)).toThrow(
      new GameError('bad-options', 'seat must be an integer from 0 to 1, got 2'),
    );
  });
});

describe('observe', () => {
  const game = battle(
    ['1+K', '.##', '.2#', '##t'],
    { lives: 2, range: 1, fuseTicks: 2, suddenDeathTick: 5, closeTicks: 9 },
    { carry: [{ kick: true }] },
  );
  play(game, 'b', '- Lb', '-');
  const size = OBSERVATION_PLANES.length * 12;

  /** The planes that are not empty, each as its rows. */
  function planesOf(seat) {
    const out = new Float32Array(size + 2).fill(7);
    observe(game.view(), seat, out, 1);
    expect([out[0], out.at(-1)]).toEqual([7, 7]);
    const digits = out.slice(1, -1).join('').match(/.{12}/g);
    const planes = OBSERVATION_PLANES.map((name, plane) => [
      name,
      digits[plane].match(/.../g).join(' '),
    ]);
    return Object.fromEntries(planes.filter(([, text]) => /[1-9]/.test(text)));
  }

  it('fills each plane', () => {
    expect(planesOf(0)).toEqual({
      wall: '000 011 001 110',
      block: '010 000 000 000',
      'flame-ticks': '330 300 000 000',
      'closing-ticks': '000 000 000 002',
      'bomb-fuse-ticks': '000 000 010 000',
      'bomb-range': '000 000 010 000',
      'power-up-kick': '001 000 000 000',
      'enemy-tracker': '000 000 000 001',
      'lives-self': '100 000 000 000',
      'lives-next-1': '000 000 200 000',
      'bombs-left': '100 000 000 000',
      range: '100 000 100 000',
      kick: '100 000 000 000',
      'invulnerable-ticks': '600 000 000 000',
      'move-ticks': '100 000 100 002',
      facing: '200 000 300 002',
    });
  });

  it('counts the seats from its own', () => {
    expect(planesOf(1)).toMatchObject({
      'lives-self': '000 000 200 000',
      'lives-next-1': '100 000 000 000',
    });
  });

  it('shows what moves, and stops at 255 in bytes', () => {
    const slow = battle(
      ['.1.', '...', '..2'],
      { fuseTicks: 400 },
      { ...REALTIME, carry: [{ kick: true }] },
    );
    play(slow, 'Lb*14', 'R', 'D');
    const out = new Uint8Array(OBSERVATION_PLANES.length * 9);
    observe(slow.view(), 0, out);
    const read = (name, x) => out[OBSERVATION_PLANES.indexOf(name) * 9 + x];
    expect([
      read('bomb-fuse-ticks', 1),
      read('bomb-sliding', 1),
      read('stride-ticks-left', 0),
    ]).toEqual([255, 4, 13]);
  });

  it('refuses an array that is too short', () => {
    expect(() => observe(game.view(), 0, new Float32Array(size), 1)).toThrow(
      new GameError('bad-options', 'out must be a typed array of at least 313 numbers, got 312'),
    );
  });
});

describe('the simple bots', () => {
  it.each(['turns', 'realtime'])('play a battle at %s to its end', async (pace) => {
    const options = { mode: 'battle', pace, players: 2, seed: 1 };
    const { game, outcome } = await playGame(definition, { options, bots: [idle, random] });
    expect(outcome).toBe('won');
    expect(new Set(game.toReplay().moves.map((move) => move[0]))).toEqual(new Set('-'));
  });

  it('random picks among six actions at a centre, and lets a move finish', () => {
    const game = battle(['1..', '...', '..2'], {}, REALTIME);
    const bot = random({ seat: 0, rng: createRng(1), config: game.config });
    const picks = () => new Set(Array.from({ length: 100 }, () => toAction(bot(game.view()))));
    expect(picks()).toEqual(new Set([0, 1, 2, 3, 4, 5]));
    play(game, 'R');
    expect(picks()).toEqual(new Set([0]));
  });
});

describe('wrong arguments', () => {
  const game = battle(['1.2', '...', '...']);
  const { config } = game;
  const view = game.view();
  const start = (bot) => bot({ seat: 0, rng: createRng(1), config });
  const expectRefusal = (attempt, message) =>
    expect(attempt).toThrow(new GameError('bad-options', message));

  it.each([
    [undefined, 'undefined'],
    [{ mode: 'battle', rules: { fuseTicks: 5 } }, 'an object'],
  ])('%j is no config', (given, got) => {
    const message = `config must be a Bomberman game's config, with every default filled in, got ${got}`;
    expectRefusal(() => createDangerMap(given), message);
    expectRefusal(() => createForwardModel(given), message);
    for (const bot of [easyHunter, hunter, search]) {
      expectRefusal(() => bot({ seat: 0, rng: createRng(1), config: given }), message);
    }
  });

  it.each([
    ['nothing', undefined, 'undefined'],
    ['a game', game, 'an object'],
    ['a view with no flames', { ...view, flames: undefined }, 'an object'],
  ])('%s is no view', (_, given, got) => {
    const message = `view must be a Bomberman game's view, got ${got}`;
    expectRefusal(() => legalActions(given, 0), message);
    expectRefusal(() => observe(given, 0, new Uint8Array(999)), message);
    expectRefusal(() => createDangerMap(config).update(given), message);
    expectRefusal(() => createForwardModel(config).load(given, 1), message);
    for (const bot of [random, easyHunter, hunter, search]) {
      expectRefusal(() => start(bot)(given), message);
    }
  });

  it.each([
    [null, 'extraBomb.x must be an integer from 0 to 2, got undefined'],
    [{ x: 0, y: 3, range: 1 }, 'extraBomb.y must be an integer from 0 to 2, got 3'],
    [{ x: 0, y: 0 }, 'extraBomb.range must be an integer from 1 to 10, got undefined'],
  ])('%j is no bomb', (bomb, message) => {
    expectRefusal(() => createDangerMap(config).update(view, bomb), message);
  });

  it('observe refuses an array that would garble its values', () => {
    const allowed = 'one of Float32Array, Float64Array, Int16Array, Int32Array, Uint8Array';
    expectRefusal(
      () => observe(view, 0, new Int8Array(999)),
      `out must be ${allowed}, got "Int8Array"`,
    );
    expectRefusal(() => observe(view, 0, []), `out must be ${allowed}, got a list of 0`);
  });

  it('legalActions reuses only a list', () => {
    expectRefusal(() => legalActions(view, 0, null), 'reuse must be a list, got null');
  });
});
