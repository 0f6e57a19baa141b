import { describe, expect, it } from 'vitest';
import { battle, classic, lives, ofType, play, player, REALTIME, seeds } from '../games.fixture.ts';

const hitTicks = (events) => ofType(events, 'player-hit').map(({ tick }) => tick);

describe('damage', () => {
  it('from a flame takes a life, and leaves the player in place and invulnerable', () => {
    const game = battle(['1..', '...', '..2'], { lives: 3 }, REALTIME);
    expect(play(game, 'b*181').at(-1)).toEqual({
      type: 'player-hit',
      tick: 181,
      x: 0,
      y: 0,
      seat: 0,
      lives: 2,
    });
    expect(player(game)).toMatchObject({ x: 0, y: 0, lives: 2, invulnerableTicks: 120 });
    play(game, '-*119');
    expect(player(game)).toMatchObject({ lives: 2, invulnerableTicks: 1 });
  });

  it.each([
    [6, [11, 17, 23]],
    [0, [11, 12, 13]],
  ])('comes again once %i invulnerable ticks are over', (invulnerableTicks, ticks) => {
    const game = battle(['1..', '...', '..2'], { lives: 3, flameTicks: 20, invulnerableTicks });
    expect(hitTicks(play(game, 'b*30'))).toEqual(ticks);
  });

  it.each([
    [12, [13]],
    [13, []],
  ])('to one who walks into a flame after tick %i comes at %j', (wait, ticks) => {
    const game = battle(['1...', '....', '...2']);
    play(game, 'Rb*3', `-*${wait - 3}`);
    expect(hitTicks(play(game, 'L'))).toEqual(ticks);
  });

  it('comes from an enemy on the tile', () => {
    expect(hitTicks(play(classic(['1.s', '###', '...']), '-*4'))).toEqual([3]);
  });

  it('comes from swapping tiles with an enemy', () => {
    const game = classic(['1s.', '###', '...']);
    expect(hitTicks(play(game, 'R'))).toEqual([1]);
    expect([player(game).x, game.view().enemies[0].x]).toEqual([1, 0]);
  });

  it('does not come from an enemy that follows a tile behind', () => {
    const game = classic(['s1..', '####', '....']);
    expect(play(game, 'R')).toEqual([]);
    expect([player(game).x, game.view().enemies[0].x]).toEqual([2, 1]);
  });

  it('is one life, however many things hit in the tick', () => {
    const game = classic(['s1s', '#2#', '###'], { invulnerableTicks: 0, fuseTicks: 1 });
    // Two stalkers arrive in the first tick, and a flame joins them in the second.
    const hits = ofType(play(game, '- b*2'), 'player-hit').filter(({ seat }) => seat === 0);
    expect(hitTicks(hits)).toEqual([1, 2]);
    expect(lives(game)).toEqual([1, 2]);
  });

  it('puts a player with no life left out, where nothing more happens to it', () => {
    const game = battle(['1.B', '...', '.32'], { range: 1 });
    expect(play(game, 'b*11').slice(-2)).toEqual([
      { type: 'player-hit', tick: 11, x: 0, y: 0, seat: 0, lives: 0 },
      { type: 'player-out', tick: 11, x: 0, y: 0, seat: 0 },
    ]);
    expect(play(game, 'Rb*5')).toEqual([]);
    expect(player(game)).toMatchObject({ x: 0, lives: 0, invulnerableTicks: 0 });
  });
});

describe('a power-up', () => {
  it.each([
    ['B', 'bomb', {}, { bombs: 2, bombsLeft: 2 }],
    ['B', 'bomb', { bombs: 8 }, { bombs: 8, bombsLeft: 8 }],
    ['R', 'range', {}, { range: 3 }],
    ['R', 'range', { range: 10 }, { range: 10 }],
    ['S', 'speed', {}, { moveTicks: 12 }],
    ['S', 'speed', { moveTicks: 9 }, { moveTicks: 8 }],
    ['S', 'speed', { moveTicks: 8 }, { moveTicks: 8 }],
    ['S', 'speed', { moveTicks: 1 }, { moveTicks: 1 }],
    ['K', 'kick', {}, { kick: true }],
  ])('%s (%s) with %j gives %j', (symbol, kind, rules, after) => {
    const game = battle([`1${symbol}#`, '...', '..2'], rules, REALTIME);
    expect(play(game, 'R*14')).toMatchObject([
      { type: 'power-up-taken', x: 1, y: 0, seat: 0, kind },
    ]);
    expect(player(game)).toMatchObject(after);
    expect(game.view().powerUps).toEqual([]);
  });

  it.each([
    [['R L'], [3, 3]],
    [
      ['R', '- L'],
      [3, 2],
    ],
  ])('goes to all who arrive in one tick: %j gives ranges %j', (keys, ranges) => {
    const game = battle(['1R2', '...', '...']);
    play(game, ...keys);
    expect(game.view().players.map(({ range }) => range)).toEqual(ranges);
  });

  it('that lies open is destroyed by a flame', () => {
    const game = battle(['1.K', '...', '..2'], { lives: 9 });
    expect(ofType(play(game, 'b*11'), 'power-up-destroyed')).toEqual([
      { type: 'power-up-destroyed', tick: 11, x: 2, y: 0, kind: 'kick' },
    ]);
    expect(game.view().powerUps).toEqual([]);
  });

  it('is picked up before a blast of the same tick', () => {
    const game = battle(['1.R2', '....', '....'], { lives: 9 });
    play(game, 'b*10');
    expect(play(game, '- L')[0].type).toBe('power-up-taken');
  });

  function dropsOf(mode, rules) {
    const map = ['#+###', '+1+#d', '#+#2#'];
    return seeds(500).flatMap((seed) => {
      const game = battle(map, { lives: 9, fuseTicks: 1, ...rules }, { mode, seed });
      return ofType(play(game, 'b*5'), 'power-up-appeared').map(({ kind }) => kind);
    });
  }

  it.each([
    ['classic', 14, ['bomb', 'range', 'speed']],
    ['classic', 8, ['bomb', 'range']],
    ['battle', 9, ['bomb', 'range', 'speed', 'kick']],
    ['battle', 1, ['bomb', 'range', 'kick']],
  ])('in %s at moveTicks %i is one of %j, equally often', (mode, moveTicks, kinds) => {
    const drops = dropsOf(mode, { moveTicks, dropPercent: 100 });
    expect(new Set(drops)).toEqual(new Set(kinds));
    for (const kind of kinds) {
      expect(drops.filter((each) => each === kind).length / 2000).toBeCloseTo(1 / kinds.length, 1);
    }
  });

  it.each([0, 20])('drops from %i in 100 blocks', (dropPercent) => {
    expect(dropsOf('classic', { dropPercent }).length / 2000).toBeCloseTo(dropPercent / 100, 1.3);
  });

  it('is not mirrored, as the blocks of a battle are', () => {
    const alike = seeds(20).map((seed) => {
      const game = battle(['+1#2+', '#####', '.....'], { lives: 9, dropPercent: 100 }, { seed });
      const [left, right] = ofType(play(game, 'b b*14'), 'power-up-appeared');
      return left.kind === right.kind;
    });
    expect(new Set(alike)).toEqual(new Set([true, false]));
  });
});
