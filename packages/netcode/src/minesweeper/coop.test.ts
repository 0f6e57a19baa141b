import { loadMinesweeper } from '@games/minesweeper-core';
import { expect, it } from 'vitest';
import { coveredMines, flag, reveal, safeCells, started, symbolAt } from './round.fixture.ts';

it('shares one board, and tells who opened what and who points where', () => {
  const { host, players, spectator, play, solve, wait } = started({ mode: 'coop' });
  const [ann, bob] = players;
  const [cell] = safeCells(ann);
  play(ann, reveal(cell));
  bob.point({ x: 8, y: 0 });
  wait();
  expect(bob.view.board).toEqual(ann.view.board);
  expect(spectator.view.cursors).toEqual([cell, { x: 8, y: 0 }]);
  expect([cell, ann.view.start].map(({ x, y }) => bob.view.openers[y][x])).toEqual(['0', '-']);

  solve(bob);
  const { winners, seats, replays } = host.outcome;
  const opened = ['0', '1'].map((seat) => spectator.view.openers.join('').split(seat).length - 1);
  expect([winners, seats]).toEqual([[0, 1], opened.map((score) => ({ score }))]);
  expect(replays.map((replay) => loadMinesweeper(replay).view())).toEqual([spectator.view.board]);
  expect(replays[0].meta.movers).toMatch(/^-01+$/);
});

it('shares the lives, and takes one for a mine that two players hit at once', () => {
  const { host, players, play } = started({ mode: 'coop', lives: 2 });
  const [ann, bob] = players;
  const [first, second] = coveredMines(ann);
  ann.play([reveal(first)]);
  play(bob, reveal(first));
  expect(ann.view).toMatchObject({ canPlay: true, board: { livesLeft: 1 } });
  play(bob, reveal(second));
  expect(ann.view).toMatchObject({ phase: 'over', board: { status: 'lost', livesLeft: 0 } });
  expect(host.outcome.winners).toEqual([]);
});

it('keeps a flag that two players set at once', () => {
  const { players, play } = started({ mode: 'coop' });
  const [mine] = coveredMines(players[0]);
  players[0].play([flag(mine)]);
  play(players[1], flag(mine));
  expect(players.map((player) => symbolAt(player, mine))).toEqual(['F', 'F']);
});

it('goes on while anyone plays, and is not won by a seat that resigned', () => {
  const { host, players, play, solve, wait, now } = started({
    mode: 'coop',
    seats: ['person', 'person', 'person'],
  });
  host.resign(2, now());
  wait(290_000);
  play(players[0], flag(coveredMines(players[0])[0]));
  wait(290_000);
  solve(players[1]);
  expect(host.outcome.winners).toEqual([0, 1]);
});

it('ends when the whole team has idled for five minutes', () => {
  const { host } = started({ mode: 'coop' });
  host.advanceTo(302_999);
  expect(host.outcome).toBeUndefined();
  host.advanceTo(303_000);
  expect(host.outcome.winners).toEqual([]);
});

it('has bots that get past a wrong flag', () => {
  const { host, players, play } = started({ mode: 'coop', seats: ['person', 'hard'] });
  play(players[0], ...safeCells(players[0]).map(flag));
  host.advanceTo(120_000);
  expect(host.outcome.winners).toEqual([0, 1]);
});
