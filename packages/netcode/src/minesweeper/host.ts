// The host of a Minesweeper round: it takes the clients' moves, and decides what each may know.

import type { MinesweeperView } from '@games/minesweeper-core';
import { decodeJson, encodeJson, ProtocolError } from '../protocol.ts';
import type { Connection, RoundHost, RoundOutcome } from '../round.ts';
import { type ClientState, clientMessageSchema, diffState } from './messages.ts';
import { type MinesweeperRoundOptions, type Player, Round } from './round.ts';

const COUNTDOWN_MS = 3000;
/** A client's own moves are answered at once. What the others do is sent at most this often. */
const BROADCAST_EVERY_MS = 50;
/** Nobody should wait for bots, so once only they are left each call moves the clock on by this. */
const FAST_FORWARD_MS = 500;

/** Hosts a race or a co-op round. A connection plays at most one seat. */
export function hostMinesweeper(options: MinesweeperRoundOptions): RoundHost {
  const round = new Round(options);
  const { settings } = round;
  const startsAtMs = options.startMs + COUNTDOWN_MS;
  const clients = new Map<Connection, { sent?: ClientState; answered: number }>();
  let outcome: RoundOutcome | undefined;
  let skippedMs = 0;
  let broadcast = { revision: 0, atMs: -Infinity };

  function playerOf({ seats }: Connection): Player | undefined {
    return round.players.find(({ seat }) => seat === seats[0]);
  }

  /** Until a race is over, each board is its own racer's secret. */
  function viewFor(player: Player | undefined): MinesweeperView {
    if (!outcome) return (player ?? round).board.view;
    return (player ?? round.players[outcome.winners[0] ?? 0] ?? round).board.game.view();
  }

  function stateFor(player: Player | undefined, answered: number): ClientState {
    const { status, minesLeft, livesLeft, revealed, clicks, elapsedMs, rows, finalRows } =
      viewFor(player);
    const isCoop = settings.mode === 'coop';
    return {
      settings,
      start: round.start,
      startsAtMs,
      endsAtMs: startsAtMs + round.deadlineMs,
      idleAtMs: player ? startsAtMs + round.idleAtMs(player) : null,
      phase: round.phase,
      standings: round.players.map(({ standing }) => standing),
      cursors: round.players.map(({ cursor }) => cursor),
      counters: { status, minesLeft, revealed, clicks, elapsedMs, ...(isCoop && { livesLeft }) },
      rows,
      finalRows: finalRows ?? [],
      openers: isCoop ? round.board.openers : [],
      answered,
    };
  }

  function update(connection: Connection): void {
    const client = clients.get(connection);
    if (!client) return;
    const state = stateFor(playerOf(connection), client.answered);
    const changes = diffState(client.sent, state);
    client.sent = state;
    if (changes) connection.send(encodeJson(changes));
  }

  function updateAll(nowMs: number): void {
    if (round.revision === broadcast.revision) return;
    if (round.phase === 'over') outcome ??= round.toOutcome();
    else if (nowMs < broadcast.atMs + BROADCAST_EVERY_MS) return;
    broadcast = { revision: round.revision, atMs: nowMs };
    for (const connection of clients.keys()) update(connection);
  }

  /** Makes a change at its time, after whatever was due before it. */
  function changeAt(nowMs: number, change?: () => void): void {
    round.advanceTo(nowMs - startsAtMs + skippedMs);
    change?.();
    updateAll(nowMs);
  }

  function setAway(connection: Connection): void {
    const player = playerOf(connection);
    if (player) round.setAway(player, ![...clients.keys()].map(playerOf).includes(player));
  }

  return {
    get outcome() {
      return outcome;
    },
    connect(connection, nowMs) {
      changeAt(nowMs, () => {
        clients.set(connection, { answered: 0 });
        setAway(connection);
      });
      update(connection);
    },
    disconnect(connection, nowMs) {
      if (clients.delete(connection)) changeAt(nowMs, () => setAway(connection));
    },
    resign(seat, nowMs) {
      const player = round.players[seat];
      if (player) changeAt(nowMs, () => round.resign(player));
    },
    receive(connection, bytes, nowMs) {
      const message = decodeJson(clientMessageSchema, bytes);
      const client = clients.get(connection);
      const player = playerOf(connection);
      if (!player) throw new ProtocolError('not-your-seat', 'a spectator cannot play');
      const cells = message.type === 'moves' ? message.moves : [message];
      if (cells.some(({ x, y }) => x >= settings.width || y >= settings.height)) {
        throw new ProtocolError('bad-message', 'a cell is off the board');
      }
      if (!client) return;
      if (message.type === 'cursor') {
        changeAt(nowMs, () => round.point(player, { x: message.x, y: message.y }));
        return;
      }
      changeAt(nowMs, () => {
        for (const move of message.moves) round.play(player, move);
        client.answered = message.id;
      });
      update(connection);
    },
    advanceTo(nowMs) {
      if (round.phase === 'playing' && round.hasOnlyBotsLeft) skippedMs += FAST_FORWARD_MS;
      changeAt(nowMs);
    },
  };
}
