import { expect, test } from 'vitest';
import { enterRoom } from './client.ts';
import { cleanName, decodeClientMessage, encodeRoomMessage } from './messages.ts';

const JOIN = { type: 'join', code: '01AJZ0ZV', names: ['Ada'] };
const STATE = {
  type: 'state',
  you: 1,
  room: {
    ...{ code: '01AJZ0ZV', game: 'bomberman', locked: false, phase: 'lobby', settings: {} },
    ...{ seats: [], members: [], startWhenFull: false, closing: false },
  },
};
const ROUND = { type: 'round-start', number: 1, seats: [], ownSeats: [0] };

/** A client whose server is played by the test. */
function enter(request = JOIN) {
  let nowMs = 0;
  const attempts = [];
  const events = [];
  const transport = (asked, listener) => {
    const sent = [];
    const say = (message) => listener.received(0, encodeRoomMessage(message));
    const open = () =>
      listener.opened({
        token: 'secret',
        send: (channel, bytes) => sent.push(channel ? [...bytes] : decodeClientMessage(bytes)),
        leave: () => sent.push('leave'),
        drop: () => sent.push('drop'),
      });
    const welcome = () => {
      open();
      say({ type: 'pong', clientMs: nowMs, serverMs: nowMs + 5000, pings: { 1: 20 } });
      say(STATE);
    };
    attempts.push({ asked, sent, say, open, welcome, ...listener });
  };
  const client = enterRoom(request, {
    transport,
    now: () => nowMs,
    onEvent: (e) => events.push(e),
  });
  const wait = (ms, each) => {
    for (const end = nowMs + ms; nowMs < end; each?.()) {
      nowMs += 250;
      client.update();
    }
  };
  return { client, attempts, events, wait };
}

test("knows the server's time by when it is connected", () => {
  const { client, attempts } = enter();
  expect(client.status).toBe('connecting');
  attempts[0].welcome();
  expect(client).toMatchObject({ status: 'connected', you: 1, token: 'secret', pings: { 1: 20 } });
  expect(client.clock.toServerMs(100)).toBe(5100);
});

test("keeps a round's messages, with their times, until a screen subscribes", () => {
  const { attempts, events, wait } = enter();
  attempts[0].welcome();
  attempts[0].say(ROUND);
  attempts[0].received(1, Uint8Array.of(7));
  wait(500);
  const heard = [];
  events.at(-1).round.subscribe(([byte], nowMs) => heard.push([byte, nowMs]));
  attempts[0].received(1, Uint8Array.of(8));
  expect(heard).toEqual([
    [7, 0],
    [8, 500],
  ]);
});

test("resumes after a cut, and sends nothing of the old connection's round", () => {
  const { client, attempts, events } = enter();
  attempts[0].welcome();
  attempts[0].say(ROUND);
  const { round } = events.at(-1);
  attempts[0].closed('unreachable');
  expect([client.status, attempts[1].asked]).toEqual([
    'reconnecting',
    { type: 'resume', token: 'secret' },
  ]);
  attempts[1].welcome();
  attempts[1].say(ROUND);
  round.send(Uint8Array.of(1));
  events.at(-1).round.send(Uint8Array.of(2));
  expect([client.status, attempts[1].sent.slice(1)]).toEqual(['connected', [[2]]]);
});

test('takes a link that has gone silent for a cut', () => {
  const { client, attempts, wait } = enter();
  attempts[0].welcome();
  wait(10_000);
  expect(client.status).toBe('connected');
  wait(500);
  expect([client.status, attempts[0].sent.at(-1)]).toEqual(['reconnecting', 'drop']);
});

test('reports a silence long before that, and its end', () => {
  const { client, attempts, events, wait } = enter();
  attempts[0].welcome();
  wait(2000);
  expect([client.isSilent, events.length]).toEqual([false, 1]);
  wait(2000);
  expect([client.isSilent, events.length]).toEqual([true, 2]);
  attempts[0].received(1, Uint8Array.of(7));
  wait(250);
  expect([client.isSilent, events.length]).toEqual([false, 3]);
});

test("tells the room which round's end it has, also on its return", () => {
  const { attempts } = enter();
  attempts[0].welcome();
  const outcome = { winners: [], seats: [], replays: [] };
  attempts[0].say({ type: 'round-end', number: 3, seats: [], outcome });
  attempts[0].closed('unreachable');
  attempts[1].open();
  expect(attempts[1].sent).toMatchObject([{ type: 'ping', lastEnd: 3 }]);
});

test('keeps its seat when an attempt that it gave up reaches the server after all', () => {
  const { client, attempts, wait } = enter();
  attempts[0].welcome();
  attempts[0].closed('unreachable');
  wait(12_000);
  attempts[2].welcome();
  attempts[2].closed('replaced');
  attempts[1].open();
  attempts[3].welcome();
  expect([client.status, attempts[1].sent]).toEqual(['connected', ['drop']]);
  attempts[3].closed('replaced');
  expect(client.status).toBe('closed');
});

test('retries for over a minute, and then says that the connection is lost', () => {
  const { client, attempts, events, wait } = enter();
  attempts[0].welcome();
  const fail = () => attempts.at(-1).closed('unreachable');
  fail();
  wait(61_000, fail);
  expect([client.status, attempts.length]).toEqual(['reconnecting', 62]);
  wait(3000, fail);
  expect(events.at(-1)).toEqual({ type: 'closed', reason: 'connection-lost' });
});

test.each(['removed', 'replaced', 'server-closing'])('does not come back after %s', (reason) => {
  const { attempts, events } = enter();
  attempts[0].welcome();
  attempts[0].closed(reason);
  expect([attempts.length, events.at(-1)]).toEqual([1, { type: 'closed', reason }]);
});

test('gives up on a server that never answers', () => {
  const { attempts, events, wait } = enter();
  wait(11_000);
  expect(events).toMatchObject([{ type: 'closed', reason: 'unreachable' }]);
  attempts[0].open();
  expect(attempts[0].sent).toEqual(['leave']);
});

test('Quick play looks for another room if the first has just filled up', () => {
  const quick = { type: 'quick', game: 'bomberman', names: ['Ada'] };
  const { attempts, events } = enter(quick);
  attempts[0].closed('room-full');
  expect([attempts[1].asked, events]).toEqual([quick, []]);
});

test.each(['leave', 'drop'])('%s reaches a connection that opens afterwards', (method) => {
  const { client, attempts } = enter();
  client[method]();
  attempts[0].open();
  expect([client.status, attempts[0].sent]).toEqual(['closed', [method]]);
});

test.each([
  ['  Ada \n Lovelace ', 'Ada Lovelace'],
  ['<b>Żaneta</b>', '<b>Żaneta</b>'],
  ['\u001b[31mred\u202e\u0000', '[31mred'],
  ['😀'.repeat(30), '😀'.repeat(20)],
  [`a${'\u0301'.repeat(30)}`, `a${'\u0301'.repeat(3)}`],
  [' \u200b\u3164', 'Player'],
])('the name %j is shown as %j', (typed, shown) => {
  expect(cleanName(typed)).toBe(shown);
});
