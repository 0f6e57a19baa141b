// Rooms with the real games.

import { loadBomberman } from '@games/bomberman-core';
import { loadMinesweeper } from '@games/minesweeper-core';
import { expect, test } from 'vitest';
import { GAMES } from './games.ts';
import { openRoom, playingRoom, seatsOf } from './room.fixture.ts';

const MAP = ['1.....+', '.#.#.#.', '...+...', '.#.#.#.', '+.....2'];
const LOAD = { bomberman: loadBomberman, minesweeper: loadMinesweeper };

test.each([
  ['bomberman', {}],
  ['bomberman', { mode: 'classic' }],
  ['bomberman', { rules: { sight: 2 } }],
  ['minesweeper', { mode: 'race', preset: 'easy' }],
  ['minesweeper', { mode: 'coop', preset: 'easy' }],
])('%s with %j sends no seed or digest until its replay', (game, settings) => {
  const { ada, bob, eve, join, wait, seeds } = playingRoom({ game, settings }, GAMES[game]);
  wait(4000);
  bob.drop();
  wait(500);
  bob.connect();
  const late = join('Late');
  wait(500);
  const sentInPlay = [ada, bob, eve, late].map(({ bytes }) => bytes).join();
  expect(eve.last('round-end')).toBeUndefined();

  ada.leave();
  bob.leave();
  wait(2000);
  const { replays } = eve.last('round-end').outcome;
  const digests = replays.flatMap(({ checkpoints }) => checkpoints.map(({ digest }) => digest));
  for (const secret of [...seeds, ...digests, '"seed"', '"layout"']) {
    expect(sentInPlay).not.toContain(secret);
  }
  for (const replay of replays)
    expect(digests).toContain(LOAD[game](JSON.stringify(replay)).digest());
});

test('in fog, only the host is sent the map that it chose', () => {
  const settings = { map: MAP, rules: { sight: 2 } };
  const { ada, bob, eve } = playingRoom({ settings, seats: ['person', 'person'] }, GAMES.bomberman);
  ada.leave();
  expect(bob.room.host).toBe(bob.id);
  expect([ada, bob, eve].map(({ bytes }) => bytes.includes(MAP[4]))).toEqual([true, false, false]);
});

test.each([
  ['bomberman', { seed: 'mine' }, /seed/],
  ['bomberman', { width: 63 }, /width.*at most/],
  ['bomberman', { teams: [0, 0, 0, 0] }, /two teams/],
  ['minesweeper', { seed: 'mine' }, /seed/],
  ['minesweeper', { layout: ['*.'] }, /layout/],
  ['minesweeper', { width: 2048 }, /^width must be/],
])('%s refuses the settings %j', (game, settings, message) => {
  expect(() => openRoom({ game, settings }, GAMES[game])).toThrow(message);
});

test.each(['bomberman', 'minesweeper'])('%s does not start with one player', (game) => {
  const ada = openRoom({ game }, GAMES[game]).join('Ada');
  expect([ada.send('start'), ada.room.phase]).toEqual(['bad-settings', 'lobby']);
});

test.each(['bomberman', 'minesweeper'])('%s calls off a rematch whose rival leaves', (game) => {
  const { join } = openRoom({ game }, GAMES[game]);
  const [ada, bob] = [join('Ada'), join('Bob')];
  ada.send('rematch');
  bob.leave();
  expect([ada.last('refused'), ada.room.members[0].ready]).toEqual([undefined, false]);
  join('Cy').send('ready', { ready: true });
  expect(ada.room.phase).toBe('lobby');
});

test("a Bomberman replay has the people's names, and leaves the bots' to its viewer", () => {
  const seats = ['person', 'easy'];
  const { join, wait } = openRoom({ seats, startWhenFull: true }, GAMES.bomberman);
  const [ada, eve] = [join('Ada'), join('Eve')];
  ada.leave();
  wait(4000);
  expect(eve.last('round-end').outcome.replays[0].meta).toEqual({ seats, names: ['Ada', ''] });
});

test('a Minesweeper round leaves out empty seats, and a client has one mouse', () => {
  const seats = ['empty', 'easy', 'person', 'person'];
  const ada = openRoom({ game: 'minesweeper', seats }, GAMES.minesweeper).join('Ada Bob');
  ada.send('start');
  const round = ada.last('round-start');
  expect([seatsOf(round), round.ownSeats]).toEqual(['easy Ada', [1]]);
});

test.each([
  ['bomberman', 'Ada normal easy normal'],
  ['minesweeper', 'Ada easy normal easy'],
])('Quick play of %s fills up with bots', (game, seats) => {
  const { join, wait } = openRoom({ type: 'quick', game }, GAMES[game]);
  const ada = join('Ada');
  wait(6000);
  expect(seatsOf(ada.last('round-start'))).toBe(seats);
});
