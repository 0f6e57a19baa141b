import { describe, expect, it } from 'vitest';
import { battle, classic, lives, places, play, seeds } from '../games.fixture.ts';
import { createBomberman, definition, loadBomberman, playGame, toInput } from '../index.ts';

describe('eight seats', () => {
  const map = [...'12345678'].map((start) => `.${start}.`);

  it.each([2, 4, 5, 8])('records every action of each of %i seats as its own', (players) => {
    const options = { mode: 'battle', players, items: 'party', seed: 0 };
    const words = '- U D L R b Ub Db Lb Rb u Uu Du Lu Ru bu Ubu Dbu Lbu Rbu x'.split(' ');
    for (const seat of seeds(players)) {
      const game = createBomberman(options);
      const sim = game.toSim();
      const alone = (value, idle) => seeds(players).map((each) => (each === seat ? value : idle));
      for (const action of seeds(21)) {
        game.step(alone(toInput(action), null));
        sim.advance(alone(action, 0));
      }
      expect(game.toReplay().moves).toEqual(words.map((word) => alone(word, '-').join(' ')));
      expect([loadBomberman(game.toReplay()).digest(), sim.digest()]).toEqual([
        game.digest(),
        game.digest(),
      ]);
    }
  });

  it('keeps `use` out of the record of a game that has no party rule', () => {
    const game = battle(['1.2', '...', '...']);
    play(game, 'Ru u');
    expect(game.toReplay().moves).toEqual(['R -']);
  });

  it('gives 64 bombs an id each', () => {
    const rows = map.map((row) => row.slice(1).padEnd(9, '.'));
    const game = battle(rows, { bombs: 8, fuseTicks: 99 });
    for (const _ of seeds(8)) play(game, Array(8).fill('Rb').join(' '));
    expect(game.view().bombs.map(({ id }) => id)).toEqual(seeds(64));
  });

  it('deals eight starts on 19×13, so that each seat gets every one', () => {
    const starts = seeds(80).map((seed) =>
      places(createBomberman({ mode: 'battle', players: 8, seed }).view().players).map(String),
    );
    const all = new Set(['1,1', '17,11', '17,1', '1,11', '9,1', '9,11', '5,6', '13,6']);
    for (const game of starts) expect(new Set(game)).toEqual(all);
    for (const seat of seeds(8)) expect(new Set(starts.map((game) => game[seat]))).toEqual(all);
  });

  it.each([
    [19, 13],
    [21, 15],
    [9, 9],
  ])('leaves each start of %i×%i a way out of its first bomb', (width, height) => {
    const rules = { blockPercent: 100 };
    const { players, rows } = createBomberman({
      mode: 'battle',
      players: 8,
      width,
      height,
      rules,
    }).view();
    const escapes = (start, x, y, left) =>
      rows[y][x] === '.' &&
      ((x !== start.x && y !== start.y) ||
        (left > 0 &&
          [
            [0, 1],
            [1, 0],
            [0, -1],
            [-1, 0],
          ].some(([dx, dy]) => escapes(start, x + dx, y + dy, left - 1))));
    expect(players.filter((start) => !escapes(start, start.x, start.y, 3))).toEqual([]);
  });
});

describe('teams', () => {
  const APART = ['1#2', '###', '3#4'];
  const teams = [0, 1, 0, 1];

  it('ends when one team is left, and all its seats win', () => {
    const game = battle(APART, {}, { teams });
    play(game, 'x x - -');
    expect(game.view()).toMatchObject({ status: 'playing', winner: null, winners: [] });
    const outcome = { status: 'won', winner: null, winners: [1, 3] };
    expect(play(game, '- - x -').at(-1)).toEqual({ type: 'ended', tick: 2, ...outcome });
    expect(game.toReplay().result).toEqual({ ...outcome, scores: [0, 0, 0, 0] });
  });

  it('is a draw if the last players blow up together', () => {
    const game = battle(APART, {}, { teams });
    play(game, 'b b b b*11');
    expect(game.view()).toMatchObject({ status: 'draw', winners: [] });
  });

  it("goes by the teams' total scores if a wall crushes the last players", () => {
    const carry = [{ score: 20 }, { score: 30 }, { score: 20, lives: 0 }];
    const game = battle(['1.2', '###', '3##'], { suddenDeathTick: 2 }, { teams: [0, 1, 0], carry });
    play(game, 'R L', '-*9');
    expect(game.view().winners).toEqual([0, 2]);
  });

  it('has no winners without teams', () => {
    const game = battle(APART);
    play(game, 'x x x -');
    expect(game.view()).not.toHaveProperty('winners');
    expect(game.toReplay().result).not.toHaveProperty('winners');
  });

  it('tells the winners through playGame', async () => {
    const bot =
      ({ seat }) =>
      () => ({ resign: seat % 2 === 1 });
    const played = await playGame(definition, { options: { mode: 'battle', teams }, bots: [bot] });
    expect(played).toMatchObject({ outcome: 'won', winner: null, winners: [0, 2] });
  });

  it.each([
    [true, 'b', [1, 1, 1]],
    [false, 'b', [1, 2, 1]],
    [false, 'b - b', [1, 1, 1]],
  ])('with friendlyFire %s, the bombs %s leave the lives %j', (friendlyFire, bombs, left) => {
    const game = battle(['123', '...', '...'], { friendlyFire, lives: 2 }, { teams: [0, 0, 1] });
    play(game, `${bombs}*11`);
    expect(lives(game)).toEqual(left);
  });

  it('counts the players of a classic game as one team', () => {
    const game = classic(['12.', '###', 'd##'], { friendlyFire: false });
    play(game, 'b*11');
    expect(lives(game)).toEqual([2, 3]);
  });
});
