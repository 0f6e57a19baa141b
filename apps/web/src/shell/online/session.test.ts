import {
  CHANNELS,
  decodeClientMessage,
  encodeRoomMessage,
  type SocketListener,
} from '@games/netcode';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { savedRounds } from './saves.ts';
import { RoomSession } from './session.ts';
import { findToken } from './ticket.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  for (const entry of savedRounds.entries) savedRounds.remove(entry);
  vi.useRealTimers();
});

const member = (id, name) => ({ id, names: [name], watch: false, ready: false, connected: true });
const SEATS = [
  { kind: 'person', member: 1, name: 'Ann' },
  { kind: 'person', member: 2, name: 'Bob' },
];
const ROOM = {
  code: '7K2MQX4D',
  game: 'minesweeper',
  host: 1,
  locked: false,
  phase: 'lobby',
  settings: { lives: 3 },
  seats: SEATS,
  members: [member(1, 'Ann'), member(2, 'Bob')],
  startWhenFull: false,
  closing: false,
};

/** A session of member `you`, and the server's end of its connection. */
function enterAs(you) {
  let listener: SocketListener;
  const sent = [];
  const session = new RoomSession({ type: 'join', code: ROOM.code, names: ['x'] }, (_, given) => {
    listener = given;
  });
  const send = (_, bytes) => sent.push(decodeClientMessage(bytes));
  listener.opened({ token: 'secret', send, leave() {}, drop() {} });
  const tell = (message) => listener.received(CHANNELS.room, encodeRoomMessage(message));
  const setRoom = (changes) => tell({ type: 'state', you, room: { ...ROOM, ...changes } });
  setRoom({});

  function playRound(number, outcome) {
    setRoom({ phase: 'playing' });
    tell({ type: 'round-start', number, seats: SEATS, ownSeats: [you - 1] });
    setRoom({ phase: outcome.hasNextRound ? 'playing' : 'lobby' });
    const whole = { winners: [0], seats: [{ score: 1 }, { score: 0 }], ...outcome };
    tell({ type: 'round-end', number, seats: SEATS, outcome: whole });
  }
  const requests = () => sent.filter(({ type }) => type !== 'ping');
  return { session, tell, setRoom, playRound, requests, close: (why) => listener.closed(why) };
}

const replay = (seed, seat?) => ({ game: 'minesweeper', seed, meta: { seat } });
const kept = () => savedRounds.entries.map(({ data }) => data.replay);

test('the host’s changes show at once, and go out together before the start', () => {
  const { session, requests } = enterAs(1);
  for (const lives of [4, 5, 6]) session.configure({ settings: { lives } });
  expect([session.setup.settings, requests()]).toEqual([{ lives: 6 }, []]);
  session.send({ type: 'start' });
  vi.advanceTimersByTime(1000);
  expect(requests()).toEqual([{ type: 'configure', settings: { lives: 6 } }, { type: 'start' }]);
});

test.each([
  ['a refusal', ({ tell }) => tell({ type: 'refused', reason: 'bad-settings' })],
  ['a change of host', ({ setRoom }) => setRoom({ host: 2 })],
  ['a cut', ({ close }) => close('unreachable')],
])('after %s the form shows the server’s settings again', (_, happen) => {
  const stay = enterAs(1);
  stay.session.configure({ settings: { lives: 9 } });
  happen(stay);
  expect(stay.session.setup.settings).toEqual({ lives: 3 });
});

test('a newcomer who is listed before its connection is up has joined, and is not back', () => {
  const { session, setRoom } = enterAs(1);
  for (const connected of [false, true, false, true]) {
    setRoom({ members: [...ROOM.members, { ...member(3, 'Cy'), connected }] });
  }
  expect(session.news.value.map(({ text }) => text)).toEqual([
    'Cy joined.',
    'Cy lost the connection.',
    'Cy is back.',
  ]);
});

test('the standings wait for the end of a match, and each of its rounds is kept', () => {
  const { session, playRound } = enterAs(1);
  playRound(1, { replays: [replay('a')], hasNextRound: true });
  vi.advanceTimersByTime(3000);
  expect(session.result.value).toBeUndefined();
  playRound(2, { replays: [replay('b')] });
  vi.advanceTimersByTime(1500);
  expect(session.result.value).toMatchObject({ earlier: [{ number: 1 }], last: { number: 2 } });
  expect(kept()).toEqual([replay('b'), replay('a')]);
});

test('two tabs keep one copy of a shared replay, and each its own replay of a race', () => {
  for (const you of [1, 2]) {
    const { playRound } = enterAs(you);
    playRound(1, { replays: [replay('coop')] });
    playRound(2, { replays: [replay('race', 0), replay('race', 1)] });
  }
  expect(kept()).toHaveLength(3);
  expect(kept()).toEqual(
    expect.arrayContaining([replay('coop'), replay('race', 0), replay('race', 1)]),
  );
});

test('a server that stops after its last round leaves the standings, and no token', () => {
  const { session, playRound, close } = enterAs(1);
  expect(findToken(ROOM.code)).toBe('secret');
  playRound(1, { replays: [replay('a')] });
  close('server-closing');
  expect(session.ending.value?.reason).toBe('server-closing');
  expect(session.result.value?.last.number).toBe(1);
  expect(findToken(ROOM.code)).toBeUndefined();
});
