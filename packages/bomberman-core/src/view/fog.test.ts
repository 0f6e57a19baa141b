import { expect, it } from 'vitest';
import { battle, play, seeds } from '../games.fixture.ts';
import {
  createBomberman,
  createRng,
  definition,
  MAP_SYMBOLS,
  playGame,
  toInput,
} from '../index.ts';

const MAP = ['1.~B.', '.+..3', '2...K'];

it('shows a seat the square round its player', () => {
  const view = battle(MAP, { sight: 2 }, { teams: [0, 1, 0] }).viewFor(0);
  expect(view).toMatchObject({
    rows: ['...??', '.+.??', '...??'],
    floor: ['..~??', '...??', '...??'],
    powerUps: [],
  });
  expect(view.players.map(({ hidden }) => hidden)).toEqual([undefined, undefined, true]);
  expect(view.players[2]).toMatchObject({ x: -1, y: -1, lives: 0, team: 0 });
  expect(definition.formatView(view)).toMatch(/^1\.~\?\?\n.*player 3: team 0, unseen$/s);
});

it('is the whole view without fog, and refuses a seat that the game lacks', () => {
  const game = battle(MAP);
  expect(game.viewFor(2)).toStrictEqual(game.view());
  expect(() => game.viewFor(3)).toThrow('seat must be an integer from 0 to 2, got 3');
});

it('can reuse a view of another seat, or of another kind of game', () => {
  const sims = [
    battle(MAP, { sight: 1 }, { teams: [0, 1, 0] }),
    battle(['1.2', '...', '...']),
    createBomberman({ boss: 'yeti' }),
  ].map((game) => {
    play(game, 'b');
    return game.toSim();
  });
  const reused = sims[0].viewFor(1);
  for (const sim of [...sims, ...sims.toReversed()]) {
    expect(sim.viewFor(0, reused)).toStrictEqual(sim.viewFor(0));
    expect(sim.view(reused)).toStrictEqual(sim.view());
  }
});

it('gives a seat the same view of two games that differ only outside its sight', () => {
  // Seats 0 and 1 play in a room, and see 4 tiles. Beyond a thick wall everything differs: the
  // map, the enemies, the stats, the moves, the bombs, and who is still in. Only a thrown
  // bomb could cross it.
  const things = [...`........++#~<>dste${MAP_SYMBOLS.powerUps.replace('W', '')}####`];
  for (const seed of seeds(15)) {
    const sights = ['one', 'other'].map((world) => {
      const rng = createRng(seed, world);
      const beyond = (start) =>
        Array.from({ length: 5 }, () => rng.pick(things))
          .toSpliced(rng.int(6), 0, start)
          .join('');
      const map = ['1.~', 'C+.', '.>2'].map((row, y) => `${row}####${beyond('34.'[y])}`);
      const carry = [
        { lives: 99 },
        { lives: 99 },
        { bombs: 1 + rng.int(8) },
        { lives: 1 + rng.int(3) },
      ];
      const game = battle(map, { sight: 4, bombs: 2, suddenDeathTick: 40 }, { carry, seed });
      const inRoom = createRng(seed, 'room');
      const views = seeds(80).map(() => {
        // Only one in the room bombs: a tie would draw from a stream that the far side shares.
        game.step([inRoom.int(20), inRoom.int(5), rng.int(20), rng.int(20)].map(toInput));
        // The end is public, and may come from either side of the wall.
        return game.status === 'playing' ? JSON.stringify(game.viewFor(0)) : undefined;
      });
      return { views, digest: game.digest() };
    });
    expect(sights[0].digest).not.toBe(sights[1].digest);
    const length = Math.min(...sights.map(({ views }) => views.indexOf(undefined)));
    expect(length).toBeGreaterThan(38);
    expect(sights[0].views.slice(0, length)).toEqual(sights[1].views.slice(0, length));
  }
});

it.each([{ map: MAP }, { arena: 'carnival' }])(
  'keeps %j and the full view from bots',
  async (place) => {
    const options = {
      mode: 'battle',
      ...place,
      rules: { sight: 1 },
      carry: [{ kick: true }],
      seed: 0,
    };
    const handed = [];
    const spy =
      ({ config }) =>
      (view) => {
        handed.push({ config, view });
      };
    await playGame(definition, { options, bots: [spy], maxSteps: 1 });
    expect(Object.keys(handed[1].config)).toEqual([
      'mode',
      'pace',
      'players',
      'level',
      'width',
      'height',
      'rules',
    ]);
    expect(handed[1].view).toEqual(createBomberman(options).viewFor(1));
  },
);
