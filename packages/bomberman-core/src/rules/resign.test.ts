import { describe, expect, it } from 'vitest';
import { battle, classic, lives, play, player } from '../games.fixture.ts';
import { definition, loadBomberman, playGame, toAction, toInput } from '../index.ts';

const DUEL = ['1....', '#####', '2....'];
const TRIO = ['1...3', '#####', '2....'];

describe('resigning', () => {
  it('puts the player out at once, and the rest of its input is not played', () => {
    const game = battle(TRIO, { lives: 3 });
    expect(game.step([{ resign: true, move: 'right', bomb: true }]).events).toEqual([
      { type: 'player-hit', tick: 1, x: 0, y: 0, seat: 0, lives: 0 },
      { type: 'player-out', tick: 1, x: 0, y: 0, seat: 0, resigned: true },
    ]);
    expect(game.view()).toMatchObject({ status: 'playing', bombs: [] });
    expect(player(game)).toMatchObject({ x: 0, lives: 0 });
    expect(play(game, 'x')).toEqual([]);
  });

  it.each([
    ['the rival wins', ['x -'], 'won', 1],
    ['both at once draw', ['x x'], 'draw', null],
    ['a rival who dies in that tick still wins', ['- b*10', 'x -'], 'won', 1],
  ])('%s', (_name, entries, status, winner) => {
    const game = battle(DUEL);
    play(game, ...entries);
    expect(game.view()).toMatchObject({ status, winner });
  });

  it('loses a classic game once the whole team is out', () => {
    const game = classic(['1.2', '###', '..d']);
    play(game, 'x -');
    expect([game.status, lives(game)]).toEqual(['playing', [0, 3]]);
    play(game, '- x');
    expect(game.status).toBe('lost');
  });

  it('is recorded once however long the step, and is action 20 on the fast tier', () => {
    const game = battle(TRIO);
    const sim = game.toSim();
    play(game, 'x R -*3');
    expect(game.toReplay().moves).toEqual(['x R -', '- R -*2']);
    expect(loadBomberman(game.toReplay()).digest()).toBe(game.digest());
    expect([toAction({ resign: true }), toInput(20)]).toEqual([20, { resign: true }]);
    expect([21, 25, 30].map((action) => sim.advance([action]))).toEqual(Array(3).fill('bad-input'));
    for (const first of [20, 0, 0]) sim.advance([first, 4]);
    expect(sim.digest()).toBe(game.digest());
  });
});

describe('playGame with a failing bot', () => {
  const options = { mode: 'battle', pace: 'turns', map: TRIO, seed: 0 };
  const idle = () => () => ({});
  const crashes = () => (view) => (view.tick < 2 ? {} : JSON.parse('{'));
  const cheats = () => (view) => (view.tick < 5 ? {} : { move: 'north' });

  it('stops the game by default', async () => {
    const played = await playGame(definition, { options, bots: [cheats, crashes, idle] });
    expect(played).toMatchObject({ outcome: 'error', steps: 2, winner: null, failed: [1] });
    const refused = await playGame(definition, { options, bots: [idle, idle, cheats] });
    expect(refused).toMatchObject({ outcome: 'error', steps: 5, winner: null, failed: [2] });
  });

  it('lets the others play on with forfeit', async () => {
    const bots = [cheats, crashes, idle];
    const played = await playGame(definition, { options, bots, forfeit: true });
    expect(played).toMatchObject({ outcome: 'error', steps: 6, winner: 2, failed: [0, 1] });
    expect(played.error).toContain('the bot in seat 1 failed');
    expect(played.game.toReplay().moves).toEqual(['- - -*2', '- x -*3', 'x x -']);
  });
});
