import { describe, expect, it } from 'vitest';
import {
  battle,
  board,
  lives,
  ofType,
  places,
  play,
  player,
  REALTIME,
  scores,
  seeds,
} from '../games.fixture.ts';

const TOUGH = { lives: 9 };

describe('a bomb', () => {
  it('placed in the first step goes off in the step that makes tick 181', () => {
    const game = battle(['1..', '...', '..2'], TOUGH, REALTIME);
    expect(play(game, 'b')).toEqual([{ type: 'bomb-placed', tick: 1, x: 0, y: 0, seat: 0 }]);
    expect(game.view().bombs).toEqual([
      { x: 0, y: 0, id: 0, owner: 0, range: 2, fuseTicks: 180, sliding: null, dx: 0, dy: 0 },
    ]);
    expect(play(game, '-*179')).toEqual([]);
    expect(game.view().bombs[0].fuseTicks).toBe(1);
    expect(play(game, '-')[0]).toMatchObject({ type: 'exploded', tick: 181, x: 0, y: 0, seat: 0 });
  });

  it('goes on the tile that the player has before moving', () => {
    const game = battle(['1..', '...', '..2'], { bombs: 2 }, REALTIME);
    play(game, 'R*6', 'Rb', 'Rb');
    expect(places(game.view().bombs).join(' ')).toBe('0,0 1,0');
  });

  it('is one to a tile', () => {
    const game = battle(['1..', '...', '..2'], { bombs: 2 });
    expect(play(game, 'b', 'b')).toHaveLength(1);
    expect(player(game)).toMatchObject({ bombs: 2, bombsLeft: 1 });
  });

  it('holds its slot until it goes off', () => {
    const game = battle(['1...', '....', '...2']);
    const events = play(game, 'Rb', 'R', 'D', ...Array(9).fill('b'));
    expect(ofType(events, 'bomb-placed').map(({ tick }) => tick)).toEqual([1, 12]);
  });

  it('keeps its id while others come and go', () => {
    const game = battle(['1......', '.......', '......2'], { ...TOUGH, bombs: 2, range: 1 });
    play(game, 'Rb*3', 'Rb*8', 'b');
    expect(game.view().bombs.map(({ x, id }) => `${id} at ${x}`)).toEqual(['1 at 3', '0 at 6']);
  });

  it('has an id of its own when all 32 are down', () => {
    const map = ['1', '2', '3', '4'].map((start) => start.padEnd(9, '.'));
    const game = battle(map, { bombs: 8 });
    play(game, ...Array(9).fill('Rb Rb Rb Rb'));
    expect(game.view().bombs.map(({ id }) => id)).toEqual([...Array(32).keys()]);
  });

  it('keeps the range that it was placed with', () => {
    const game = battle(['1R...', '#.###', '#...2']);
    play(game, 'Rb', 'D*10');
    expect(player(game).range).toBe(3);
    expect(board(game)[0]).toBe('***..');
  });

  it('still goes off and scores after its owner is out', () => {
    const game = battle(['+.1..2', '#####.', '3####.'], {}, { carry: [{}, TOUGH] });
    play(game, '- b', 'Rb D*2', '-*8');
    expect([lives(game), scores(game)]).toEqual([
      [0, 8, 1],
      [0, 0, 0],
    ]);
    play(game, '-');
    expect(scores(game)).toEqual([10, 0, 0]);
  });

  it('goes to either of two players on one tile, by a draw that leaves the drops alone', () => {
    const owners = seeds(200).map((seed) => {
      const [both, one] = ['b b', 'b'].map((keys) => {
        const game = battle(['1.2', '.+.', '...'], { ...TOUGH, dropPercent: 100 }, { seed });
        return play(game, 'R L', keys, '-*13');
      });
      expect(ofType(both, 'power-up-appeared')).toEqual(ofType(one, 'power-up-appeared'));
      return ofType(both, 'bomb-placed')
        .map(({ seat }) => seat)
        .join();
    });
    expect(new Set(owners)).toEqual(new Set(['0', '1']));
    expect(owners.filter((seat) => seat === '0').length / 200).toBeCloseTo(0.5, 0.7);
  });
});

describe('a blast', () => {
  it('goes its range each way, up to a wall or into one block', () => {
    const game = battle(['...+...', '...+...', '...1.#.', '.......', '.......', '......2'], TOUGH);
    const [blast] = ofType(play(game, 'b*11'), 'exploded');
    expect(board(game)).toEqual(['...+...', '...%...', '.**1*#.', '...*...', '...*...', '......2']);
    expect(places(blast.tiles).join(' ')).toBe('3,2 3,1 3,3 3,4 2,2 1,2 4,2');
    expect(
      game
        .view()
        .flames.map(({ shape }) => shape[0])
        .join(''),
    ).toBe('cvvvhhh');
  });

  it('passes over bombs, players and power-ups', () => {
    const game = battle(
      ['12.3B..', '.......', '.......'],
      { ...TOUGH, range: 1 },
      { carry: [{ range: 5 }] },
    );
    play(game, 'b', '- b*10');
    expect(board(game)[0]).toBe('12*3**.');
  });

  it('passes over enemies', () => {
    const game = battle(
      ['1dd..', '#####', '....2'],
      { ...TOUGH, range: 3, fuseTicks: 1 },
      REALTIME,
    );
    play(game, 'b*2');
    expect(board(game)[0]).toBe('1***.');
    expect(scores(game)).toEqual([100, 0]);
  });

  it('burns for flameTicks', () => {
    const game = battle(['1..', '...', '..2'], TOUGH, REALTIME);
    play(game, 'b*181');
    expect(game.view().flames[0]).toEqual({
      x: 0,
      y: 0,
      ticks: 30,
      ownerTicks: [30, 0],
      shape: 'cross',
    });
    play(game, '-*29');
    expect(game.view().flames).toHaveLength(5);
    play(game, '-');
    expect(game.view().flames).toEqual([]);
  });

  it('keeps a tile alight until the last flame on it is out', () => {
    const game = battle(['1...2', '#####', '.....'], TOUGH);
    play(game, 'b*2', '- b*11');
    expect(game.view().flames[2]).toMatchObject({ x: 2, ticks: 3, ownerTicks: [1, 3] });
    play(game, '-');
    expect(board(game)[0]).toBe('1.**2');
  });

  it('chains through three owners in one tick, and each scores its own blocks', () => {
    const game = battle(['3.2.1', '+.+.+', '+....'], TOUGH);
    const events = play(game, '- - b', 'b', '- b*9');
    expect(ofType(events, 'exploded').map(({ tick, seat }) => `${tick} ${seat}`)).toEqual([
      '11 2',
      '11 1',
      '11 0',
    ]);
    expect(scores(game)).toEqual([10, 10, 10]);
    expect(game.view().players.map(({ bombsLeft }) => bombsLeft)).toEqual([1, 1, 1]);
  });

  it('sets off at once a bomb that is placed in its flame', () => {
    const game = battle(['1.2..', '.....', '.....'], TOUGH);
    play(game, 'b*12');
    expect(play(game, '- b').map(({ type, tick }) => `${tick} ${type}`)).toEqual([
      '13 bomb-placed',
      '13 exploded',
    ]);
  });
});

describe('a destroyed block', () => {
  const MAP = ['1+.', '.#.', '..2'];

  it('burns and stays solid until its flame is out, and then its drop appears', () => {
    const game = battle(MAP, { ...TOUGH, dropPercent: 100 });
    expect(ofType(play(game, 'b*11'), 'block-destroyed')).toEqual([
      { type: 'block-destroyed', tick: 11, x: 1, y: 0, seat: 0 },
    ]);
    play(game, 'R*2');
    expect(game.view()).toMatchObject({
      rows: ['.+.', '.#.', '...'],
      powerUps: [],
      players: [{ x: 0 }, {}],
    });
    expect(places(game.view().flames)).toContainEqual([1, 0]);
    const [appeared] = play(game, '-');
    expect(appeared).toMatchObject({ type: 'power-up-appeared', tick: 14, x: 1, y: 0 });
    expect(game.view()).toMatchObject({
      rows: ['...', '.#.', '...'],
      powerUps: [{ x: 1, y: 0, kind: appeared.kind }],
    });
  });

  it.each([
    ['in one tick', ['b b*11']],
    ['two ticks apart', ['b*2', '- b*11']],
  ])('stops two blasts %s, and scores once for each owner', (_, keys) => {
    const game = battle(['+1+2+', '#####', '.....'], { ...TOUGH, range: 4 });
    const events = play(game, ...keys);
    expect(ofType(events, 'exploded').map(({ tiles }) => tiles.map(({ x }) => x).join())).toEqual([
      '1,0,2',
      '3,2,4',
    ]);
    expect(ofType(events, 'block-destroyed').map(({ x }) => x)).toEqual([0, 2, 4]);
    expect(scores(game)).toEqual([20, 20]);
    play(game, `-*${14 - game.steps}`);
    expect(game.view().rows[0][2]).toBe('.');
  });

  it('scores once for two blasts of one owner, and shields the block behind it', () => {
    const game = battle(['1.++', '####', '...2'], { ...TOUGH, bombs: 2, range: 4 });
    play(game, 'Rb', 'b*20');
    expect(game.view().rows[0]).toBe('...+');
    expect(scores(game)).toEqual([10, 0]);
  });
});

describe('a long game', () => {
  it.each([32_760, 65_530])('keeps time past tick %i', (wait) => {
    const game = battle(['1..', '...', '..2'], { ...TOUGH, suddenDeathTick: 1e9 });
    play(game, `-*${wait}`, 'b*10');
    expect(game.view().bombs).toMatchObject([{ fuseTicks: 1 }]);
    expect(play(game, '-')[0]).toMatchObject({ type: 'exploded', tick: wait + 11 });
    expect(game.view().flames[0]).toMatchObject({ ticks: 3, ownerTicks: [3, 0] });
  });

  it('gives no part in a flame that is fed for ever to a seat that had none', () => {
    const rules = { ...TOUGH, flameTicks: 30_000, invulnerableTicks: 30_000, suddenDeathTick: 1e9 };
    const game = battle(['1..', '...', '..2'], rules);
    play(game, 'b*20000', 'b*20000', 'b*10');
    expect(game.view().flames[0]).toMatchObject({ ticks: 29_991, ownerTicks: [29_991, 0] });
  });
});
