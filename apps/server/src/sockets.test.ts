// Rooms on the built server, through the Colyseus SDK.

import { once } from 'node:events';
import { Client } from '@colyseus/sdk';
import { loadBomberman } from '@games/bomberman-core';
import { PROTOCOL_VERSION } from '@games/netcode';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import {
  ask,
  CREATE,
  create,
  enter,
  FOR_TWO,
  joinRoom,
  startLink,
  startServer,
  until,
} from './server.fixture.ts';

const server = await startServer();

const quick = (names, game = 'minesweeper') => enter(server, { type: 'quick', game, names });

test('a code leads to its room however it is typed, and Quick play never does', async () => {
  const ada = await create(server, { game: 'minesweeper' });
  const code = ` ${ada.room.code.toLowerCase().replace(/..../, '$&-')}`;
  const [bob, stranger] = [await joinRoom(server, ada, { code }), await quick(['Eve'])];
  expect(ada.room.code).toMatch(/^[0-9A-Z]{8}$/);
  expect([bob, stranger].map(({ room }) => room.code === ada.room.code)).toEqual([true, false]);
  expect(await (await joinRoom(server, ada, { code: '00000000' })).closed()).toBe('room-not-found');
  stranger.leave();
});

test('Quick play seats a crowd in rooms of four, which can then be watched', async () => {
  const crowd = await Promise.all(Array.from({ length: 8 }, () => quick(['Ada'], 'bomberman')));
  const starts = await Promise.all(crowd.map((client) => client.next('round-start')));
  expect(starts.map(({ round }) => round.ownSeats.length)).toEqual(Array(8).fill(1));
  expect(new Set(crowd.map(({ room }) => room.code)).size).toBeLessThanOrEqual(3);
  const eve = await joinRoom(server, crowd[0]);
  expect((await eve.next('round-start')).round.ownSeats).toEqual([]);
  for (const client of [...crowd, eve]) client.leave();
});

test('Quick play gives two people at one client a new room if only one seat is free', async () => {
  const waiting = [await quick(['Ada', 'Bob'], 'bomberman'), await quick(['Cy'], 'bomberman')];
  const pair = await quick(['Dan', 'Eve'], 'bomberman');
  expect(pair.room.seats.flatMap(({ name }) => name ?? [])).toEqual(['Dan', 'Eve']);
  for (const client of [...waiting, pair]) client.leave();
});

test('a player returns to its seat after a cut, even one during the return', async () => {
  const link = await startLink(server);
  const ada = await create(server, FOR_TWO);
  const bob = await joinRoom(link, ada);
  await bob.next('round-start');
  link.cutsNextHandshake = true;
  link.cut();
  expect((await bob.next('round-start', 2)).round.ownSeats).toEqual([1]);
  link.cut();
  expect((await bob.next('round-start', 3)).round.ownSeats).toEqual([1]);
  expect([link.cutsNextHandshake, bob.room.members.length]).toEqual([false, 2]);
});

test('a token resumes after a reload, takes over from an open tab, and ends with the seat', async () => {
  const ada = await create(server);
  const bob = await joinRoom(server, ada);
  const resume = () => enter(server, { type: 'resume', token: bob.token });
  bob.drop();
  await until(() => ada.room.members[1]?.connected === false);
  const reloaded = await resume();
  const secondTab = await resume();
  expect([await reloaded.closed(), secondTab.you]).toEqual(['replaced', bob.you]);

  secondTab.drop();
  await until(() => ada.room.members[1].connected === false);
  ada.send({ type: 'remove', member: bob.you });
  await until(() => ada.room.members.length === 1);
  expect(await (await resume()).closed()).toBe('seat-lost');
});

test('the next player becomes the host, and can lock the room', async () => {
  const ada = await create(server);
  const bob = await joinRoom(server, ada);
  ada.leave();
  await until(() => bob.room.host === bob.you);
  bob.send({ type: 'lock', locked: true });
  await until(() => bob.room.locked);
  expect(await (await joinRoom(server, bob)).closed()).toBe('room-locked');
});

test('a room takes 40 clients', async () => {
  const ada = await create(server);
  await Promise.all(Array.from({ length: 39 }, () => joinRoom(server, ada)));
  expect(await (await joinRoom(server, ada)).closed()).toBe('room-full');
});

test('a class of thirty at one address can each make two rooms, and all press Quick play', async () => {
  const school = await startServer();
  const everyone = (request) =>
    Promise.all(Array.from({ length: 30 }, () => enter(school, { names: ['Ada'], ...request })));
  const entered = [];
  for (const type of ['create', 'create', 'quick']) {
    entered.push(...(await everyone({ type, game: 'minesweeper' })));
  }
  expect(entered.flatMap((client) => client.all('closed'))).toEqual([]);
  school.kill('SIGINT');
});

test("one client's burst of messages does not hold up another's", async () => {
  const ada = await create(server);
  const bob = await joinRoom(server, ada);
  await until(() => ada.room.members[1]?.connected);
  // Both have arrived by the time that the server reads either.
  server.kill('SIGSTOP');
  for (let count = 1; count <= 100; count++) bob.send({ type: 'people', names: [`Bob ${count}`] });
  ada.send({ type: 'lock', locked: true });
  const namesOnceLocked = [];
  ada.listen(() => ada.room.locked && namesOnceLocked.push(ada.room.members[1].names[0]));
  server.kill('SIGCONT');
  await until(() => namesOnceLocked.includes('Bob 100'));
  expect(namesOnceLocked[0]).not.toBe('Bob 100');
});

const text = (string) => [...Buffer.from(string)];
test.each([
  ['an empty frame', [[]], 'bad-message'],
  ['a MessagePack message', [[13, 0xab, ...text('constructor'), 0xdd, 255, 255]], 'bad-message'],
  ['a cut-off frame', [[17]], 'bad-message'],
  ['an unknown channel', [[17, 2, 0]], 'bad-message'],
  ['a flood of round messages', Array(20_000).fill([17, 1, 0]), 'too-many-messages'],
  [
    'a flood of room messages',
    Array(2000).fill([17, 0, ...text('{"type":"start"}')]),
    'too-many-messages',
  ],
  ['a frame of 17 kB', [[17, 1, ...Array(17_000).fill(0)]], 1009],
])('%s ends its connection alone', async (_what, frames, why) => {
  const ada = await create(server);
  const request = { type: 'join', code: ada.room.code, names: ['Eve'] };
  const eve = await new Client(server.url).joinById(request.code, {
    protocol: PROTOCOL_VERSION,
    request,
  });
  const left = new Promise((resolve) => eve.onLeave((code, reason) => resolve(reason || code)));
  for (const frame of frames) eve.connection.send(Uint8Array.from(frame));
  expect(await left).toBe(why);
  ada.send({ type: 'lock', locked: true });
  await until(() => ada.room.locked);
  expect([ada.room.members.length, server.errors]).toEqual([1, '']);
  ada.leave();
});

test('so does a message from a client that has not confirmed its entry', async () => {
  const answer = await ask(server, '/matchmake/create/bomberman', { body: CREATE });
  const { processId, roomId, sessionId } = JSON.parse(answer.text);
  const socket = new WebSocket(`${server.url}${processId}/${roomId}?sessionId=${sessionId}`);
  await once(socket, 'message');
  socket.send(Uint8Array.from([17, 0, ...text('{"type":"ping","clientMs":0}')]));
  const [, reason] = await once(socket, 'close');
  expect(String(reason)).toBe('bad-message');
});

test('SIGTERM closes lobbies, lets a round finish, and then ends the process', async () => {
  const stopping = await startServer();
  const link = await startLink(stopping);
  const waiting = await create(stopping);
  const ada = await create(stopping, FOR_TWO);
  const bob = await joinRoom(link, ada);
  await bob.next('round-start');

  stopping.kill('SIGTERM');
  expect(await waiting.closed()).toBe('server-closing');
  expect(await (await create(stopping)).closed()).toBe('server-closing');
  expect((await ask(stopping, '/health')).status).toBe(503);
  link.cut();
  await bob.next('round-start', 2);

  ada.leave();
  const { outcome } = await bob.next('round-end');
  expect(loadBomberman(JSON.stringify(outcome.replays[0])).view().winner).toBe(1);
  expect([await bob.closed(), await stopping.exited]).toEqual(['server-closing', 0]);
});

test('SIGINT tells the players, and ends the process at once', async () => {
  const ada = await create(server, { seats: ['person', 'easy'], startWhenFull: true });
  await ada.next('round-start');
  server.kill('SIGINT');
  expect([await ada.closed(), await server.exited]).toEqual(['server-closing', 0]);
  expect(server.output).not.toMatch(/room|process/i);
});
