// A host and its clients on a simulated network: seeded delays, and messages that keep their order.

import { createRng } from '@games/minesweeper-core';
import { analyze } from '@games/minesweeper-core/solver';
import { createMinesweeperClient, hostMinesweeper } from './index.ts';

const TICK_MS = 20;

export function simulate({
  seats = ['person', 'person'],
  names = [],
  seed = 'secret-seed',
  delayMs = 75,
  ...given
} = {}) {
  const settings = { preset: 'easy9', ...given };
  const host = hostMinesweeper({ settings, seats, names, seed, startMs: 0 });
  const rng = createRng('network');
  const links = [];
  let nowMs = 0;

  function link(deliver) {
    const queue = [];
    links.push(() => {
      while (queue[0]?.atMs <= nowMs) deliver(queue.shift().bytes);
    });
    return (bytes) => queue.push({ bytes, atMs: nowMs + delayMs * (0.6 + 0.8 * rng.float()) });
  }

  /** `heardInPlay` is the text of every message sent to this client before the round ended. */
  function join(seat?: number) {
    const heardInPlay = [];
    const down = link((bytes) => client.receive(bytes));
    const connection = {
      seats: seat === undefined ? [] : [seat],
      send(bytes) {
        if (!host.outcome) heardInPlay.push(new TextDecoder().decode(bytes));
        down(bytes);
      },
    };
    const send = link((bytes) => host.receive(connection, bytes, nowMs));
    const client = createMinesweeperClient({ seat, send });
    host.connect(connection, nowMs);
    return Object.assign(client, {
      connection,
      heardInPlay,
      leave: () => host.disconnect(connection, nowMs),
    });
  }

  function wait(ms = 400) {
    for (const endMs = nowMs + ms; nowMs < endMs; ) {
      nowMs += TICK_MS;
      host.advanceTo(nowMs);
      for (const flush of links) flush();
    }
  }

  /** Plays commands, and waits until everyone has heard of them. */
  function play(client, ...commands) {
    client.play(commands);
    wait();
  }

  function solve(client) {
    while (client.view.canPlay) play(client, ...safeCells(client).map(reveal));
  }

  return { host, join, wait, play, solve, now: () => nowMs };
}

/** A round whose countdown is over, with a client in each person's seat and a spectator. */
export function started(options = {}) {
  const round = simulate(options);
  const players = (options.seats ?? ['person', 'person']).map(
    (kind, seat) => kind === 'person' && round.join(seat),
  );
  const spectator = round.join();
  round.wait(3200);
  return { ...round, players, spectator };
}

export const reveal = (cell) => ({ type: 'reveal', ...cell });
export const flag = (cell) => ({ type: 'flag', ...cell });
export const safeCells = ({ view }) => analyze(view.board).safe;
export const symbolAt = ({ view }, { x, y }) => view.board.rows[y][x];
export const coveredMines = (client) =>
  analyze(client.view.board).mines.filter((cell) => symbolAt(client, cell) === '#');
