import { loadMinesweeper } from '@games/minesweeper-core';
import { describe, expect, it } from 'vitest';
import {
  coveredMines,
  flag,
  reveal,
  safeCells,
  simulate,
  started,
  symbolAt,
} from './round.fixture.ts';

const statuses = ({ view }) => view.standings.map(({ status }) => status);

it('opens the same start for everyone after the countdown, and takes no move before', () => {
  const { host, join, wait } = simulate();
  const [ann, bob] = [join(0), join(1)];
  wait(1000);
  const early = { type: 'moves', id: 0, moves: [reveal({ x: 4, y: 4 })] };
  host.receive(ann.connection, new TextEncoder().encode(JSON.stringify(early)), 1000);
  wait(1900);
  expect(ann.view).toMatchObject({ phase: 'countdown', startsAtMs: 3000, board: { revealed: 0 } });
  wait();
  expect(ann.view).toMatchObject({ phase: 'playing', canPlay: true, board: { clicks: 1 } });
  expect(symbolAt(ann, ann.view.start)).toBe('0');
  expect(bob.view.board).toEqual(ann.view.board);
});

it('lets a later clean finish beat an earlier one with a penalty, by the host’s clock', () => {
  const { host, players, spectator, play, solve } = started({ names: ['Ann'] });
  const [ann, bob] = players;
  const [mine] = coveredMines(ann);
  play(ann, { ...reveal(mine), at: 0 });
  expect([symbolAt(ann, mine), symbolAt(bob, mine)]).toEqual(['X', '#']);
  solve(ann);
  expect([host.outcome, statuses(spectator)]).toEqual([undefined, ['finished', 'playing']]);
  solve(bob);

  const { winners, seats, replays } = host.outcome;
  const [first, second] = replays.map((replay) => loadMinesweeper(JSON.stringify(replay)).view());
  expect(winners).toEqual([1]);
  expect(first.elapsedMs).toBeLessThan(second.elapsedMs);
  expect(seats).toEqual([
    { score: 71, elapsedMs: first.elapsedMs + 10_000 },
    { score: 71, elapsedMs: second.elapsedMs },
  ]);
  expect(first.rows[mine.y][mine.x]).toBe('X');
  expect(replays[0].meta).toMatchObject({ player: 'Ann', penaltyMs: 10_000 });
  expect(spectator.view.board.rows).toEqual(second.rows);
});

it('puts a racer out at a mine, and has no winner if all are', () => {
  const { host, players, play } = started({ onMine: 'out' });
  play(players[0], reveal(coveredMines(players[0])[0]), ...safeCells(players[0]).map(reveal));
  expect(players[0].view).toMatchObject({ canPlay: false, board: { status: 'lost', clicks: 2 } });
  play(players[1], reveal(coveredMines(players[1])[0]));
  expect(host.outcome.winners).toEqual([]);
  expect(host.outcome.replays.map((replay) => loadMinesweeper(replay).status)).toEqual([
    'lost',
    'lost',
  ]);
  expect(players[0].view.board.rows.join('').match(/[*X]/g)).toHaveLength(10);
});

describe('a round ends', () => {
  it('30 seconds after a quick winner', () => {
    const { host, players, solve, wait } = started();
    solve(players[0]);
    wait(29_000);
    expect(host.outcome).toBeUndefined();
    wait(1400);
    expect([host.outcome.winners, statuses(players[1])]).toEqual([[0], ['finished', 'timed-out']]);
    expect(loadMinesweeper(host.outcome.replays[1]).status).toBe('playing');
  });

  it('when everyone has idled for two minutes', () => {
    const { host } = started();
    host.advanceTo(122_999);
    expect(host.outcome).toBeUndefined();
    host.advanceTo(123_000);
    expect(host.outcome.winners).toEqual([]);
  });

  it('for an idle racer at the time that it was told, which each move puts off', () => {
    const { players, spectator, play, wait, now } = started();
    const [ann, bob] = players;
    wait(30_000);
    play(ann, flag({ x: 0, y: 0 }));
    expect([bob.view.idleAtMs, spectator.view.idleAtMs]).toEqual([123_000, null]);
    wait(ann.view.idleAtMs - now() - 100);
    expect([ann.view.canPlay, bob.view.canPlay]).toEqual([true, false]);
    wait(400);
    expect(ann.view.canPlay).toBe(false);
  });

  it('at its time limit, however busy a player keeps', () => {
    const { host, players, play, wait, now } = started();
    while (!host.outcome) {
      play(players[0], flag({ x: 0, y: 0 }));
      wait(59_600);
    }
    expect([players[0].view.standings[0].elapsedMs, now()]).toEqual([600_000, 603_200]);
  });

  it('if all resign during the countdown', () => {
    const { host } = simulate();
    for (const seat of [0, 1]) host.resign(seat, 100);
    expect(host.outcome.seats).toEqual(Array(2).fill({ score: 0, resigned: true }));
    expect(loadMinesweeper(host.outcome.replays[0]).status).toBe('ready');
  });

  it('for a seat that makes 10,000 moves', () => {
    const { players, play } = started();
    for (let batch = 0; batch < 21; batch++)
      play(players[0], ...Array(500).fill(flag({ x: 0, y: 0 })));
    expect(players[0].view).toMatchObject({ canPlay: false, board: { clicks: 10_001 } });
  });
});

describe('bots', () => {
  const bots = ['easy', 'normal', 'hard'];

  it('finish a medium board in a person’s time, without a mine', () => {
    const { host } = simulate({ preset: 'medium', seats: bots });
    host.advanceTo(600_000);
    const [easy, normal, hard] = host.outcome.replays.map(({ moves }) => moves.length);
    expect(host.outcome.winners).toEqual([2]);
    expect(host.outcome.seats[2].elapsedMs).toBeGreaterThan(30_000);
    expect(host.outcome.seats[2].elapsedMs).toBeLessThan(90_000);
    expect(host.outcome.replays[2].meta.penaltyMs).toBe(0);
    expect([easy < normal, normal <= hard]).toEqual([true, true]);
  });

  it('keep nobody waiting, and get the times that they would have had', () => {
    const options = { preset: 'medium', onMine: 'out', seats: ['person', ...bots] };
    const [hurried, patient] = [started(options), started(options)];
    hurried.host.resign(0, hurried.now());
    hurried.wait(6000);
    patient.host.advanceTo(600_000);
    expect(hurried.host.outcome.seats.slice(1)).toEqual(patient.host.outcome.seats.slice(1));
  });

  it('time their moves by nothing that comes from the seed', () => {
    const pauses = ['one', 'two'].map((seed) => {
      const { host } = simulate({ preset: 'hard', seats: bots, seed });
      host.advanceTo(600_000);
      return host.outcome.replays[2].moves.slice(0, 2).map((move) => move.split('+')[1]);
    });
    expect(pauses[0]).toEqual(pauses[1]);
  });
});

describe('a stand-in', () => {
  it('moves every five seconds at most, and hands the board back', () => {
    const { players, join, wait, play } = started({ preset: 'medium' });
    play(players[0], ...safeCells(players[0]).slice(0, 3).map(reveal));
    const { clicks } = players[0].view.board;
    players[0].leave();
    wait(21_000);
    const back = join(0);
    wait(20_000);
    expect(back.view).toMatchObject({ canPlay: true, board: { clicks: clicks + 4 } });
  });

  it('is slower still for a player who was stuck', () => {
    const { players, join, wait } = started({ preset: 'medium' });
    wait(40_000);
    players[0].leave();
    wait(59_000);
    const back = join(0);
    wait();
    expect(back.view.board.clicks).toBe(1);
  });

  it('never finishes a board', () => {
    for (let seed = 0; seed < 20; seed++) {
      const { host } = simulate({ width: 5, height: 5, mines: 4, seed: String(seed) });
      host.advanceTo(600_000);
      const [{ result, moves }] = host.outcome.replays;
      // A start may open a whole board as small as this.
      expect(result === null).toBe(moves.length > 1 || host.outcome.seats[0].elapsedMs !== 0);
    }
  });
});
