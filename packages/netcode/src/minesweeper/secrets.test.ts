// What leaves the host before a round ends, checked on the bytes.

import { loadMinesweeper } from '@games/minesweeper-core';
import { expect, it } from 'vitest';
import { coveredMines, flag, reveal, safeCells, started } from './round.fixture.ts';

const around = ({ x, y }) =>
  [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => ({ x: x + dx, y: y + dy })));

/** Every text in the messages that could be a row of a 16-wide board. */
const rowsIn = ({ heardInPlay }) => new Set(heardInPlay.join('').match(/(?<=")[^"]{16}(?=")/g));

it.each([{ onMine: 'out' }, { onMine: 'penalty' }, { mode: 'coop' }])(
  'no seed, digest or covered mine is sent with %j',
  (settings) => {
    const round = started({ preset: 'medium', seats: ['person', 'person', 'easy'], ...settings });
    const { host, players, spectator, play, join, wait } = round;
    play(players[1], ...safeCells(players[1]).map(reveal));
    play(players[0], reveal(coveredMines(players[0])[0]));
    const clients = [players[0], players[1], spectator, join(), join(0)];
    wait();
    for (const seat of [0, 1, 2]) host.resign(seat, round.now());

    const digests = host.outcome.replays.flatMap(({ checkpoints }) => checkpoints);
    const secrets = ['secret-seed', 'layout', '*', '!', ...digests.map(({ digest }) => digest)];
    const lastSeen = host.outcome.replays.map((replay) => loadMinesweeper(replay).view());
    for (const { heardInPlay, connection } of clients) {
      const text = heardInPlay.join('');
      expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
      const { rows, finalRows = rows } = lastSeen[connection.seats[0]] ?? lastSeen[0];
      const shown = heardInPlay.flatMap((message) =>
        (JSON.parse(message).rows ?? []).flatMap((row, y) =>
          [...row.matchAll(/\d/g)].map(({ index }) => finalRows[y][index]),
        ),
      );
      expect(shown.filter((symbol) => !/\d/.test(symbol))).toEqual([]);
    }
  },
);

it('a race’s spectator is sent no cell and no cursor, even once a racer has finished', () => {
  const { players, spectator, play, solve, join, wait } = started({ preset: 'medium' });
  play(players[0], flag(coveredMines(players[0])[0]));
  solve(players[0]);
  const late = join();
  wait();
  for (const client of [spectator, late]) {
    expect(rowsIn(client)).toEqual(new Set(['#'.repeat(16)]));
    expect(client.heardInPlay.join('').match(/"x"/g)).toHaveLength(1);
    expect(client.view.standings[0]).toMatchObject({ status: 'finished', opened: 216 });
  }
});

it('a racer hears nothing of another’s board but its standing', () => {
  const { players, solve, host, now } = started({ preset: 'medium' });
  const before = players[1].heardInPlay.length;
  const cursor = new TextEncoder().encode('{"type":"cursor","x":1,"y":1}');
  host.receive(players[0].connection, cursor, now());
  solve(players[0]);
  const fields = players[1].heardInPlay
    .slice(before)
    .flatMap((text) => Object.keys(JSON.parse(text)));
  expect(new Set(fields)).toEqual(new Set(['standings', 'endsAtMs']));
});

it('a racer who is out after a chord is not told what lay under its cells, even on return', () => {
  const { players, play, join, wait } = started({ preset: 'medium', onMine: 'out' });
  const [ann] = players;
  const { rows, revealed } = ann.view.board;
  const safe = safeCells(ann);
  const isSafe = (cell) => safe.some(({ x, y }) => x === cell.x && y === cell.y);
  const one = safe
    .flatMap(around)
    .find((cell) => rows[cell.y]?.[cell.x] === '1' && around(cell).filter(isSafe).length > 1);
  play(ann, flag(around(one).find(isSafe)));
  const known = new Set([...rowsIn(ann)]);
  play(ann, { type: 'chord', ...one });
  const back = join(0);
  wait();
  expect(back.view.standings[0]).toMatchObject({ status: 'out', opened: revealed, minesHit: 1 });
  expect(back.view.board).toMatchObject({ status: 'lost', revealed, minesLeft: 39 });
  expect(new Set([...rowsIn(ann), ...rowsIn(back)])).toEqual(known);
});
