import { describe, expect, it } from 'vitest';
import { battle, board, ofType, places, play, player, REALTIME, seeds } from '../games.fixture.ts';
import { canMove, createRng } from '../index.ts';

const PARKED = (row) => [row, '#'.repeat(row.length), '2'.padEnd(row.length, '#')];
const columns = (game) => game.view().players.map(({ x }) => x);

describe('solid players', () => {
  const solid = (row, rules = {}, options = {}) =>
    battle(
      [row, '#'.repeat(row.length), '#'.repeat(row.length)],
      { solidPlayers: true, ...rules },
      options,
    );

  it.each([
    ['stop at one who stands', '12.', 'R -', '12.'],
    ['both stay if they want one tile', '1.2', 'R L', '1.2'],
    ['both stay if they would swap', '12.', 'R L', '12.'],
    ['follow one who leaves', '123.', 'R R R', '.123'],
    ['queue behind one who is stopped', '12.3', 'R R L', '12.3'],
  ])('%s', (_, row, moves, after) => {
    for (const moveTicks of [1, 2, 3, 14]) {
      const game = solid(row, { moveTicks });
      play(game, `${moves}*${moveTicks}`);
      expect(board(game)[0]).toBe(after);
      expect(game.view().players.every(({ dx }) => dx === 0)).toBe(true);
    }
  });

  it('do not start for a tile that another is heading for', () => {
    const game = solid('1.2', {}, REALTIME);
    play(game, 'R -');
    expect(canMove(game.view(), 1, 'left')).toBe(false);
    play(game, '- L*20');
    expect(columns(game)).toEqual([1, 2]);
  });

  it('turn back at half way if the tile is still taken', () => {
    const game = solid('12.', {}, { ...REALTIME, carry: [{ moveTicks: 4 }] });
    play(game, 'R R', '-*3');
    expect(player(game)).toMatchObject({ x: 0, dx: 0, facing: 'left' });
  });

  it('pass over a player who is out', () => {
    const game = solid('12.3');
    play(game, 'R x -');
    expect(columns(game)).toEqual([1, 1, 3]);
  });

  it.each([1, 2, 3, 6])(
    'move the same in any order of the seats, at %i ticks a tile',
    (moveTicks) => {
      const map = ['1>2@', '3~4.', '@5<6'];
      const reversed = map.map((row) => row.replace(/\d/g, (start) => 7 - start));
      const carry = seeds(6).map((seat) => ({ moveTicks: moveTicks + (seat % 3) }));
      const rules = { solidPlayers: true, moveTicks, suddenDeathTick: 9999 };
      const first = battle(map, rules, { carry }).toSim();
      const second = battle(reversed, rules, { carry: carry.toReversed() }).toSim();
      const rng = createRng(moveTicks);
      for (const _ of seeds(300)) {
        const actions = seeds(6).map(() => rng.int(5));
        first.advance(actions);
        second.advance(actions.toReversed());
        const { players } = first.view();
        expect(JSON.stringify(second.view().players.reverse())).toBe(JSON.stringify(players));
        expect(new Set(places(players).map(String)).size).toBe(6);
      }
    },
  );
});

describe('a conveyor belt', () => {
  it('carries a player who presses nothing, to its end', () => {
    const game = battle(PARKED('1>>..'));
    play(game, 'R', '-*5');
    expect(player(game).x).toBe(3);
  });

  it.each([
    ['R', 10],
    ['L', 28],
    ['-', 14],
    ['U', 0],
  ])('makes the move %s take %i ticks', (move, ticks) => {
    const game = battle(PARKED('1>.'), {}, REALTIME);
    play(game, 'R*14', move);
    expect(player(game).strideTicks).toBe(ticks);
  });

  it('carries a bomb to its end, at the pace of a walk', () => {
    const game = battle(['1>>..', '#.###', '2####'], {}, REALTIME);
    play(game, 'R*14', 'Db*14');
    expect(game.view().bombs).toMatchObject([{ x: 2, dx: 0 }]);
    play(game, '-');
    expect(game.view().bombs).toMatchObject([{ sliding: 'right', carried: true }]);
    play(game, '-*50');
    expect(game.view().bombs).toMatchObject([{ x: 3, sliding: null, carried: false }]);
  });
});

describe('ice', () => {
  it.each([
    ['takes a player on to the first floor', '1~~..', ['R', '-*5'], 3],
    ['ends at a block', '1~~+.', ['R', '-*5'], 2],
    ['lets a player steer', '1~~..', ['R', 'L', '-*5'], 0],
    ['lets a player stop against a wall', '1~~..', ['R', 'U', '-*5'], 1],
  ])('%s', (_, row, moves, x) => {
    const game = battle(PARKED(row));
    play(game, ...moves);
    expect(player(game)).toMatchObject({ x, skidding: false });
  });
});

describe('a teleporter', () => {
  it('takes a player to its pair at the end of the move, and only once', () => {
    const game = battle(PARKED('1@#&#@#&'), {}, REALTIME);
    expect(play(game, 'R*13')).toEqual([]);
    expect(play(game, '-*30')).toEqual([
      { type: 'teleported', tick: 14, x: 1, y: 0, seat: 0, to: { x: 5, y: 0 } },
    ]);
    expect(player(game).x).toBe(5);
  });

  it.each([
    ['a bomb', {}, '- Rb', 1],
    ['a solid player', { solidPlayers: true }, '-', 1],
    ['nothing but a player', {}, '-', 3],
  ])('with %s on the other end', (_, rules, between, x) => {
    const game = battle(['1@#@2', '#.###', '#####'], rules);
    play(game, '- L', '- D', '- U', between);
    // Seat 1 has been there and back, and seat 0 now steps on the near end.
    expect(ofType(play(game, 'R'), 'teleported')).toHaveLength(x === 3 ? 1 : 0);
    expect(player(game).x).toBe(x);
  });
});
