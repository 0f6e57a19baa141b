import { describe, expect, it } from 'vitest';
import { ofType, seeds } from '../../games.fixture.ts';
import { BOSSES, createBomberman, createRng, DISEASES, definition } from '../../index.ts';
import { easyHunter, hunter, search } from '../index.ts';

describe.each(['turns', 'realtime'])('at the pace %s', (pace) => {
  const { fuseTicks, flameTicks, moveTicks } = createBomberman({ pace }).config.rules;
  const BLAST = fuseTicks + flameTicks + 1;

  /** `items` makes it a party game, whatever else it has. */
  function party(map, { rules, ...options } = {}) {
    const all = { dropPercent: 0, ...rules };
    return createBomberman({
      mode: 'battle',
      pace,
      map,
      items: 'party',
      seed: 1,
      rules: all,
      ...options,
    });
  }

  /** Plays single inputs by seat, each held for a tile's time. */
  function walk(game, ...steps) {
    for (const inputs of steps) game.step(inputs, moveTicks);
  }

  /** Lets bots take over the first seats, and returns the events. */
  function takeOver(bots, game, ticks) {
    const config = definition.publicConfig(game.config);
    const players = [bots]
      .flat()
      .map((bot, seat) => bot({ seat, config, rng: createRng(game.seed, `bot ${seat}`) }));
    const events = [];
    for (let tick = 0; tick < ticks && game.status === 'playing'; tick++) {
      events.push(...game.step(players.map((decide, seat) => decide(game.viewFor(seat)))).events);
    }
    return events;
  }

  const me = (game) => game.view().players[0];
  const losers = (events) => ofType(events, 'player-hit').map(({ seat }) => seat);

  describe.each(Object.entries({ hunter, search }))('%s', (_name, bot) => {
    it('kicks a bomb at a rival', () => {
      const game = party(['.1......2', '#########', '#########'], {
        carry: [{ kick: true }],
      });
      walk(game, [{ move: 'left', bomb: true }]);
      const events = takeOver(bot, game, BLAST);
      expect([ofType(events, 'bomb-kicked').length, losers(events)]).toEqual([1, [1]]);
    });

    it.each([
      ['kicks', 'kick', 'bomb-kicked'],
      ['throws', 'throw', 'bomb-thrown'],
    ])('%s its way out of a dead end', (_, item, type) => {
      const game = party(['.1.......#2', '###.#######', '###.#######'], {
        carry: [{ [item]: true }],
      });
      walk(game, [{ move: 'left', bomb: true }]);
      if (item === 'throw') game.step([{ move: 'right' }]);
      const events = takeOver(bot, game, BLAST);
      expect([ofType(events, type).length, losers(events)]).toEqual([1, []]);
    });

    it('throws a bomb over a wall', () => {
      const game = party(['..1##.2', '.######', '.######'], { carry: [{ throw: true }] });
      expect(losers(takeOver(bot, game, 2 * BLAST))).toEqual([1]);
    });

    it('lays a line towards a rival', () => {
      const map = ['...1', '.##.', '###.', '###.', '###.', '###2'];
      const game = party(map, { carry: [{ line: true, bombs: 4 }] });
      expect(ofType(takeOver(bot, game, 2), 'bomb-placed').map(({ y }) => y)).toEqual([0, 1, 2, 3]);
    });

    it('sets off a remote bomb from cover, sooner than a fuse would', () => {
      const game = party(['..1.2', '.####', '.####'], { carry: [{ remote: true }] });
      expect(losers(takeOver(bot, game, fuseTicks >> 1))).toEqual([1]);
    });

    it("leaves the reach of a rival's remote bomb, and stays out", () => {
      const game = party(['.1.2', '.###', '.###'], {
        carry: [{ range: 1 }, { remote: true, range: 3 }],
      });
      game.step([{}, { bomb: true }]);
      takeOver(bot, game, 3 * fuseTicks);
      expect(losers(game.step([{}, { use: true }]).events)).toEqual([1]);
    });

    it('attacks through blocks with a piercing bomb', () => {
      const game = party(['..1++2', '.#####', '.#####'], { carry: [{ pierce: true, range: 3 }] });
      expect(losers(takeOver(bot, game, BLAST))).toEqual([1]);
    });

    it('walks through blocks as a ghost', () => {
      const game = party(['1++R#2', '######', '######'], { carry: [{ ghost: true }] });
      takeOver(bot, game, 3 * moveTicks);
      expect(me(game).range).toBe(3);
    });

    it('bombs with no way out while its shield lasts', () => {
      const game = party(['1H2', '###', '###']);
      expect(losers(takeOver(bot, game, 2 * BLAST))).toEqual([1]);
    });

    it('walks past a teammate to attack a rival', () => {
      const game = party(['.1.2......3', '.#.#.#.#.##', '.........##'], { teams: [0, 0, 1] });
      expect(losers(takeOver(bot, game, 3 * BLAST))).toEqual([2]);
    });

    it.each([
      [true, 0],
      [false, 1],
    ])('with friendlyFire %s, drops %i bombs that trap a teammate', (friendlyFire, count) => {
      const map = ['###2#', '...1#', '.##3#'];
      const game = party(map, { teams: [0, 0, 1], rules: { friendlyFire } });
      const bombs = ofType(takeOver(bot, game, 1), 'bomb-placed');
      expect(bombs).toHaveLength(count);
    });

    it('goes round a skull', () => {
      const game = party(['1UR#2', '...##', '#####']);
      const taken = ofType(takeOver(bot, game, 4 * moveTicks), 'power-up-taken');
      expect(taken.map(({ kind }) => kind)).toEqual(['range']);
    });

    it('bombs a skull that blocks the way', () => {
      const game = party(['..1.U...2', '.########', '.########']);
      const events = takeOver(bot, game, 4 * BLAST);
      expect([ofType(events, 'infected'), losers(events)]).toEqual([[], [1]]);
    });

    /** A game in which a seat has just walked right, on to a skull that gave it a disease. */
    function infected(map, seat, disease, options) {
      for (const seed of seeds(99)) {
        const game = party(map, { ...options, seed });
        walk(game, seat === 0 ? [{ move: 'right' }] : [{}, { move: 'right' }]);
        if (game.view().players[seat].disease === disease) return game;
      }
    }

    it('keeps away from the diseased', () => {
      const map = ['.2U..#3', '1...R##', '.....##'];
      const game = infected(map, 1, 'no-bombs', { teams: [0, 0, 1] });
      takeOver(bot, game, 6 * moveTicks);
      expect(me(game)).toMatchObject({ range: 3, disease: null });
    });

    it.each(DISEASES)('survives and wins with the disease %s', (disease) => {
      const game = infected(['1U.....', '.#.#.#.', '.......', '.#.#.#.', '......2'], 0, disease);
      expect(losers(takeOver(bot, game, 100 * moveTicks))).toEqual([1]);
    });

    it('holds still on a belt that leads into a blast', () => {
      const game = party(['1>>>.2', '######', '######'], { carry: [{}, { lives: 2 }] });
      walk(game, [{ move: 'right' }, { bomb: true }]);
      expect(losers(takeOver(bot, game, BLAST - moveTicks))).toEqual([1]);
    });

    it('turns and stops on ice', () => {
      const game = party(['~~1~2', '~####', '~####']);
      expect(losers(takeOver(bot, game, BLAST))).toEqual([1]);
    });

    it('reaches a rival, and escapes, through a teleporter', () => {
      const game = party(['1.@#@..2', '########', '########']);
      expect(losers(takeOver(bot, game, 2 * BLAST))).toEqual([1]);
    });

    it('goes round a solid player', () => {
      const options = { teams: [0, 0, 1], rules: { solidPlayers: true } };
      const game = party(['12R#3', '...##', '#####'], options);
      takeOver(bot, game, 4 * moveTicks);
      expect(me(game).range).toBe(3);
    });

    it('gives way when two solid players make for one tile', () => {
      const options = { teams: [0, 0, 1], rules: { solidPlayers: true } };
      const game = party(['1R2#3', '#####', '#####'], options);
      expect(ofType(takeOver([bot, bot], game, 9 * moveTicks), 'power-up-taken')).toHaveLength(1);
    });

    it('explores a maze in fog until it finds its rival', () => {
      const map = ['1........', '########.', '.......#.', '.#####.#.', '2#####...'];
      const game = party(map, { rules: { sight: 1 } });
      expect(losers(takeOver(bot, game, 80 * moveTicks))).toEqual([1]);
    });

    it('remembers a bomb that it can no longer see', () => {
      const map = ['......1+#2', '.#########', '.#########'];
      const game = party(map, { rules: { sight: 1, range: 6 } });
      const events = takeOver(bot, game, 9 * BLAST);
      expect([game.view().rows[0], losers(events)]).toEqual(['........#.', []]);
    });
  });

  it('hunter does not teleport back into flames that fog hides', () => {
    const game = party(['1.@###@.+#2', '###########', '###########'], { rules: { sight: 1 } });
    const events = takeOver(hunter, game, 6 * BLAST);
    expect([game.view().rows[0], losers(events)]).toEqual(['...###...#.', []]);
  });

  it('hunter holds back a remote bomb while a teammate is in its reach', () => {
    const options = { teams: [0, 0, 1], carry: [{ remote: true }] };
    const game = party(['..12#3', '.##.##', '.#####'], options);
    game.step([{ bomb: true }]);
    expect(ofType(takeOver(hunter, game, 2 * BLAST), 'exploded')).toEqual([]);
    walk(game, [{}, { move: 'down' }]);
    expect(ofType(takeOver(hunter, game, 1), 'exploded')).toHaveLength(1);
  });

  it('easyHunter does not pause on a belt', () => {
    for (const seed of seeds(10)) {
      const game = party(['1>>>.2', '######', '######'], { carry: [{}, { lives: 2 }], seed });
      walk(game, [{ move: 'right' }, { bomb: true }]);
      expect(losers(takeOver(easyHunter, game, BLAST - moveTicks))).toEqual([1]);
    }
  });

  it.each(Object.keys(BOSSES))(
    'hunter beats the %s, which kills a bot that stands still',
    (boss) => {
      const game = createBomberman({ pace, boss, seed: 1 });
      const events = takeOver(hunter, game, 1500 * moveTicks);
      expect([game.status, ofType(events, 'boss-attacked').length > 1]).toEqual(['won', true]);
      const still = createBomberman({ pace, boss, seed: 1 });
      still.step([], 1500 * moveTicks);
      expect(still.status).toBe('lost');
    },
  );
});
