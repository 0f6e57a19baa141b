import { expect, it, vi } from 'vitest';
import { easyHunter, hunter, search } from '../bots/index.ts';
import { play } from '../games.fixture.ts';
import { definition, playGame } from '../index.ts';
import { championOf, nextRound, seatPlayers, startBattle, winsOf } from './index.ts';

it('goes on until someone has enough wins, and a draw counts for nobody', () => {
  let round = startBattle({ seats: ['person', 'easy'], firstTo: 2, pace: 'turns', seed: 's' });
  expect(() => nextRound(round.battle, round.game)).toThrow('the round is not over yet');
  const rounds = ['x -', 'x x', '- x', 'x -'].map((resignations) => {
    const { battle, game } = round;
    play(game, resignations);
    round = nextRound(battle, game);
    expect(game.config.pace).toBe('turns');
    return [battle.round, game.seed, winsOf(battle, game.view()), championOf(battle, game.view())];
  });
  expect(rounds).toEqual([
    [1, 's', [0, 1], undefined],
    [2, 's/2', [0, 1], undefined],
    [3, 's/3', [1, 1], undefined],
    [4, 's/4', [1, 2], 1],
  ]);
  expect(round).toBeUndefined();
});

it('keeps an empty seat out of every round, and the others in their corners', () => {
  const { battle, game } = startBattle({ seats: ['empty', 'person', 'empty', 'hard'], firstTo: 2 });
  play(game, '- x');
  const next = nextRound({ ...battle, room: 'kept' }, game);
  expect(next.battle.room).toBe('kept');
  expect(next.game.view().players).toMatchObject([
    { lives: 0 },
    { lives: 1, x: 11, y: 11 },
    { lives: 0 },
    { lives: 1, x: 1, y: 11 },
  ]);
});

it.each([
  [{ seats: ['person', 'toString'] }, 'seats[1] must be one of person, easy, normal, hard, empty'],
  [{ seats: 'person' }, 'seats must be a list'],
  [{ seats: ['person', 'empty'] }, 'must be at least 2, got 1'],
  [{ firstTo: 0 }, 'firstTo must be an integer from 1'],
])('refuses %j', (options, message) => {
  expect(() => startBattle({ seats: ['person', 'easy'], firstTo: 1, ...options })).toThrow(message);
});

it('seats the bots as playGame does, and stops asking a person who is out', async () => {
  const seats = ['easy', 'person', 'normal', 'hard'];
  const { game } = startBattle({ seats, firstTo: 1, pace: 'turns', seed: 's' });
  const resign = vi.fn(() => ({ resign: true }));
  const inputsFor = seatPlayers(seats, game, (seat) => seat === 1 && resign);
  while (game.status === 'playing' && game.steps < 60) game.step(inputsFor(game.view()));
  expect(resign).toHaveBeenCalledOnce();

  const bots = [easyHunter, () => resign, hunter, search];
  const played = await playGame(definition, { options: game.config, bots, maxSteps: 60 });
  expect(game.digest()).toBe(played.game.digest());
  expect(() => seatPlayers(['easy'], game, () => resign)).toThrow('seats must be a list of 4');
});

it('counts a round for each player of the team that wins it, and keeps the teams', () => {
  const seats = ['empty', 'person', 'person', 'person', 'person'];
  const { battle, game } = startBattle({ seats, firstTo: 2, teams: [0, 0, 1, 0, 1] });
  play(game, '- x x - x');
  expect(winsOf(battle, game.view())).toEqual([0, 1, 0, 1, 0]);
  const next = nextRound(battle, game);
  play(next.game, '- - x - x');
  expect(championOf(next.battle, next.game.view())).toBe(1);
});

it('shows a bot only what its seat sees, and a person the view that the host gives', () => {
  const seats = ['person', 'normal'];
  const { game } = startBattle({ seats, firstTo: 1, rules: { sight: 2 } });
  const viewFor = vi.spyOn(game, 'viewFor');
  const person = vi.fn();
  seatPlayers(seats, game, () => person)(game.view());
  expect(viewFor.mock.calls).toEqual([[1]]);
  expect(person).toHaveBeenCalledWith(game.view());
});
