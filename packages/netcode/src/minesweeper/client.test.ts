import { createMinesweeper, createRng } from '@games/minesweeper-core';
import { expect, it } from 'vitest';
import { createMinesweeperClient } from './index.ts';
import { coveredMines, flag, reveal, safeCells, started, symbolAt } from './round.fixture.ts';

const bytesOf = (message) => new TextEncoder().encode(JSON.stringify(message));

it('shows a mark at once, and keeps a cell pressed until the answer', () => {
  const { players, wait } = started();
  const [ann] = players;
  const [[mine], [safe]] = [coveredMines(ann), safeCells(ann)];
  ann.play([flag(mine)]);
  ann.play([reveal(safe), reveal(mine), flag(safe)]);
  expect([symbolAt(ann, mine), symbolAt(ann, safe)]).toEqual(['F', '#']);
  expect(ann.view).toMatchObject({ pressed: [safe], board: { minesLeft: 9 } });
  wait();
  expect([symbolAt(ann, mine), symbolAt(ann, safe)]).toEqual(['F', expect.stringMatching(/\d/)]);
  expect(ann.view).toMatchObject({ pressed: [], board: { minesLeft: 9 } });
});

it('never shows an older mark while answers come in', () => {
  const { players, wait } = started();
  const [mine] = coveredMines(players[0]);
  const seen = [...'F?#F?#F'].map(() => {
    players[0].play([flag(mine)]);
    wait(60);
    return symbolAt(players[0], mine);
  });
  expect(seen.join('')).toBe('F?#F?#F');
});

it('plays fast clicks in order, to the board that local play gives', () => {
  const { host, players, wait, now } = started({ preset: 'medium' });
  const rng = createRng('clicks');
  const commands = Array.from({ length: 300 }, () => {
    const type = rng.pick(['reveal', 'flag', 'flag', 'chord']);
    return {
      type,
      x: rng.int(16),
      y: rng.int(16),
      ...(type === 'flag' && { to: rng.pick(['flag', 'none']) }),
    };
  });
  for (const command of commands) {
    players[0].play([command]);
    wait(20 * rng.int(2));
  }
  wait();
  for (const seat of [0, 1]) host.resign(seat, now());
  const local = createMinesweeper(host.outcome.replays[0].config);
  for (const command of [reveal(players[0].view.start), ...commands]) local.command(command);
  expect(players[0].view.board).toMatchObject({ rows: local.view().rows, clicks: 301 });
});

it.each([
  ['no JSON', undefined],
  ['a cell off the board', { type: 'moves', id: 1, moves: [reveal({ x: 9, y: 0 })] }],
  ['a cursor off the board', { type: 'cursor', x: 0, y: 9 }],
  ['its own time', { type: 'moves', id: 1, moves: [{ ...reveal({ x: 0, y: 0 }), at: 0 }] }],
  ['another seat', { type: 'moves', id: 1, seat: 1, moves: [] }],
  ['65 moves', { type: 'moves', id: 1, moves: Array(65).fill(reveal({ x: 0, y: 0 })) }],
])('the host refuses a message with %s', (_, message) => {
  const { host, players, now } = started();
  expect(() => host.receive(players[0].connection, bytesOf(message), now())).toThrow(
    expect.objectContaining({ code: 'bad-message' }),
  );
});

it('the host refuses a spectator’s move', () => {
  const { host, spectator, now } = started({ mode: 'coop' });
  const bytes = bytesOf({ type: 'moves', id: 1, moves: [reveal({ x: 0, y: 0 })] });
  expect(() => host.receive(spectator.connection, bytes, now())).toThrow(
    expect.objectContaining({ code: 'not-your-seat' }),
  );
});

it('refuses a first message that is only an update', () => {
  const client = createMinesweeperClient({ send() {} });
  expect(() => client.receive(bytesOf({ phase: 'over' }))).toThrow('lacks a field');
});
