import { ProtocolError } from '@games/netcode';
import { describe, expect, test } from 'vitest';
import { openRoom, playingRoom, seatsOf } from './room.fixture.ts';

describe('seats', () => {
  test('go to people in order of arrival, two to a client at most', () => {
    const { join } = openRoom({ seats: ['person', 'hard', 'person', 'person'] });
    join('Ada');
    join('Eve', { watch: true });
    const bob = join('Bob Cy');
    const dan = join('Dan');
    expect(seatsOf(dan.room)).toBe('Ada hard Bob Cy');
    bob.send('people', { names: ['Robert'] });
    expect(seatsOf(dan.room)).toBe('Ada hard Robert Dan');
    expect(bob.send('people', { names: ['Robert', 'Cy'] })).toBe('no-free-seat');
  });

  test('a guest moves only itself, and only to a free seat; the host swaps any two', () => {
    const { join } = openRoom();
    const [ada, bob] = [join('Ada'), join('Bob')];
    expect(bob.send('swap', { from: 0, to: 2 })).toBe('not-host');
    expect(bob.send('swap', { from: 1, to: 0 })).toBe('no-free-seat');
    expect(ada.send('swap', { from: 1, to: 9 })).toBe('no-free-seat');
    bob.send('swap', { from: 1, to: 3 });
    ada.send('swap', { from: 0, to: 3 });
    expect(seatsOf(bob.room)).toBe('Bob person person Ada');
  });

  test('someone whose seat goes to a bot gets another', () => {
    const { join } = openRoom();
    const [ada, bob] = [join('Ada'), join('Bob')];
    ada.send('configure', { seats: ['person', 'easy', 'person'] });
    expect(seatsOf(bob.room)).toBe('Ada easy Bob');
  });

  test("two people's client plays both seats, in the order of their names", () => {
    const { join, rounds } = openRoom();
    const ada = join('Ada Bob');
    ada.send('swap', { from: 0, to: 2 });
    ada.send('start');
    expect(ada.last('round-start').ownSeats).toEqual([2, 1]);
    expect(seatsOf(rounds[0])).toBe('empty Bob Ada empty');
  });
});

describe('the host', () => {
  test.each([
    ['configure', { settings: {} }],
    ['remove', { member: 1 }],
    ['lock', { locked: true }],
    ['start', {}],
  ])('alone may %s', (type, fields) => {
    const { join } = openRoom();
    const [ada, bob] = [join('Ada'), join('Bob')];
    const before = ada.messages.length;
    expect([bob.send(type, fields), ada.messages.length]).toEqual(['not-host', before]);
  });

  test('starts once all players are ready for the present settings', () => {
    const { join } = openRoom();
    const [ada, bob] = [join('Ada'), join('Bob')];
    join('Eve', { watch: true });
    bob.send('ready', { ready: true });
    ada.send('configure', { settings: { level: 2 } });
    expect(ada.send('start')).toBe('not-ready');
    bob.send('ready', { ready: true });
    ada.send('start');
    expect(bob.room).toMatchObject({ phase: 'playing', settings: { level: 2 } });
    expect(ada.send('configure', { settings: {} })).toBe('round-running');
  });

  test('is told why settings are bad, and nothing changes', () => {
    const ada = openRoom().join('Ada');
    ada.send('configure', { settings: { bad: true }, seats: ['person'] });
    expect(ada.last('refused')).toMatchObject({
      reason: 'bad-settings',
      detail: 'bad is not allowed',
    });
    ada.send('ready', { ready: true });
    expect([ada.room.settings, ada.room.seats.length]).toEqual([{}, 4]);
  });

  test('removes a player, whose seat resigns, and locks the room', () => {
    const { ada, bob, join, rounds } = playingRoom();
    ada.send('remove', { member: bob.id });
    ada.send('lock', { locked: true });
    expect([bob.closed, rounds[0].calls.at(-1), join('Bob')]).toEqual([
      'removed',
      'resign 1',
      'room-locked',
    ]);
  });

  test('who leaves is followed by the longest-standing player', () => {
    const { join } = openRoom();
    const [ada, eve, bob] = [join('Ada'), join('Eve', { watch: true }), join('Bob')];
    ada.leave();
    expect([eve.room.host, bob.send('lock', { locked: true })]).toEqual([bob.id, undefined]);
  });

  test('is never a client that cannot host, even if only such are left', () => {
    const { join, wait } = openRoom();
    const [ada, bot] = [join('Ada'), join('Bot', { canHost: false })];
    ada.drop();
    wait(20_000);
    expect(bot.room.host).toBe(ada.id);
    const bob = join('Bob');
    wait(100);
    expect(bot.room.host).toBe(bob.id);
    ada.leave();
    bob.leave();
    expect(join('Bot', { canHost: false }).room.host).toBeUndefined();
    expect(join('Cy').id).toBe(bot.room.host);
  });

  test('stays the host through a reload, but not through a longer cut', () => {
    const { join, wait } = openRoom();
    const [ada, bob] = [join('Ada'), join('Bob')];
    ada.drop();
    wait(9000);
    ada.connect();
    wait(9000);
    expect(bob.room.host).toBe(ada.id);
    ada.drop();
    wait(10_000);
    ada.connect();
    expect([ada.room.host, seatsOf(ada.room)]).toEqual([bob.id, 'Ada Bob person person']);
  });
});

describe('a round', () => {
  test('hears each client as its own seats alone', () => {
    const { bob, eve, rounds } = playingRoom();
    bob.sendBytes(1, Uint8Array.of(7));
    eve.sendBytes(1, Uint8Array.of(8));
    expect(rounds[0].calls).toEqual(['connect 0', 'connect 1', 'connect', '1 sent 7', ' sent 8']);
  });

  test('can be watched by a latecomer, who gets a seat afterwards', () => {
    const { join, endRound } = playingRoom();
    const cy = join('Cy');
    expect(cy.last('round-start').ownSeats).toEqual([]);
    endRound();
    expect(seatsOf(cy.room)).toBe('Ada Bob Cy person');
  });

  test('takes a player back after a cut of a minute', () => {
    const { ada, bob, rounds, wait } = playingRoom();
    bob.drop();
    expect(ada.room.members[1].connected).toBe(false);
    wait(62_000);
    bob.connect();
    wait(70_000);
    expect([bob.closed, ...rounds[0].calls.slice(3)]).toEqual([
      undefined,
      'disconnect 1',
      'connect 1',
    ]);
  });

  test('has the seat resign after a longer one', () => {
    const { bob, rounds, wait } = playingRoom();
    bob.drop();
    wait(66_000);
    expect([bob.closed, ...rounds[0].calls.slice(3)]).toEqual([
      'seat-lost',
      'disconnect 1',
      'resign 1',
    ]);
  });

  test('reaches a player who was disconnected for two of them, once', () => {
    const { bob, endRound, wait } = playingRoom();
    bob.drop();
    endRound({ hasNextRound: true });
    wait(4000);
    endRound();
    bob.connect();
    bob.drop();
    bob.connect();
    const ends = bob.messages.filter(({ type }) => type === 'round-end');
    expect(ends.map(({ outcome }) => outcome.replays)).toEqual([[{ of: 1 }], [{ of: 2 }]]);
  });

  test('reaches a player whose link had died unnoticed when it ended', () => {
    const { bob, endRound, wait } = playingRoom();
    bob.isCutOff = true;
    endRound();
    wait(9000);
    bob.drop();
    wait(60_000);
    bob.isCutOff = false;
    bob.connect();
    expect(bob.last('round-end')?.number).toBe(1);
  });

  test('is not sent to someone who came after it', () => {
    const { join, endRound } = playingRoom();
    endRound();
    expect(join('Cy').last('round-end')).toBeUndefined();
  });

  test('ends with its replay for everyone, those who were cut off too', () => {
    const { ada, bob, eve, endRound } = playingRoom();
    bob.drop();
    endRound();
    bob.connect();
    for (const client of [ada, bob, eve]) {
      expect(client.last('round-end')).toMatchObject({
        number: 1,
        outcome: { replays: [{ of: 1 }] },
      });
    }
  });

  test('is followed by the rest of its match, without those who left in the pause', () => {
    const { ada, bob, rounds, wait, endRound } = playingRoom();
    endRound({ hasNextRound: true });
    bob.leave();
    wait(3000);
    expect([ada.last('round-start').number, ...rounds[1].calls]).toEqual([
      2,
      'resign 1',
      'connect 0',
      'connect',
    ]);
  });

  test('has a fresh seed, in a match and in a rematch', () => {
    const { ada, bob, rounds, wait, endRound } = playingRoom();
    endRound({ hasNextRound: true });
    wait(3000);
    endRound();
    ada.send('rematch');
    expect(rounds.length).toBe(2);
    bob.send('rematch');
    expect(new Set(rounds.map(({ seed }) => seed)).size).toBe(3);
  });

  test('with startWhenFull starts when the last seat is taken, the first time only', () => {
    const { join, rounds, endRound } = openRoom({
      seats: ['person', 'easy', 'person'],
      startWhenFull: true,
    });
    join('Ada');
    expect(rounds).toEqual([]);
    join('Bob');
    endRound();
    expect(rounds.map(seatsOf)).toEqual(['Ada easy Bob']);
  });
});

describe('Quick play', () => {
  test('has no host, and fills up with bots after six seconds', () => {
    const { join, rounds, wait, calls } = openRoom({ type: 'quick' });
    const ada = join('Ada');
    wait(5900);
    join('Bob');
    expect([ada.room.host, ada.send('start'), rounds]).toEqual([undefined, 'not-host', []]);
    wait(100);
    expect([seatsOf(rounds[0]), calls, join('Cy')]).toEqual([
      'Ada Bob normal hard',
      ['unlist'],
      'room-full',
    ]);
  });

  test('starts at once when it is full, and never parts two people', () => {
    const { join, rounds } = openRoom({ type: 'quick' });
    join('Ada Bob');
    join('Cy');
    expect(join('Dan Eve')).toBe('room-full');
    join('Dan');
    expect(rounds.map(seatsOf)).toEqual(['Ada Bob Cy Dan']);
  });

  test('does not let one idle player hold up a rematch', () => {
    const { join, rounds, wait, endRound } = openRoom({ type: 'quick' });
    const [ada, bob] = [join('Ada'), join('Bob')];
    wait(6000);
    endRound();
    wait(60_000);
    ada.send('rematch');
    wait(15_000);
    expect([seatsOf(rounds[1]), bob.last('round-start')]).toMatchObject([
      'Ada easy normal hard',
      { number: 2, ownSeats: [] },
    ]);
  });
});

test('emotes are passed on, one a second from each member', () => {
  const { bob, eve, wait } = playingRoom();
  bob.send('emote', { emote: 'wow' });
  bob.send('emote', { emote: 'oops' });
  wait(1000);
  bob.send('emote', { emote: 'laugh' });
  expect(eve.messages.filter(({ type }) => type === 'emote')).toMatchObject([
    { member: bob.id, emote: 'wow' },
    { member: bob.id, emote: 'laugh' },
  ]);
});

test("a pong has everyone's ping", () => {
  const { ada, bob } = playingRoom();
  bob.send('ping', { clientMs: 0, roundTripMs: 149.6 });
  ada.send('ping', { clientMs: 7, roundTripMs: 1e30 });
  expect(ada.last('pong')).toMatchObject({ clientMs: 7, pings: { 1: 9999, 2: 150 } });
});

test.each([
  '',
  '{',
  'null',
  '{"type":"constructor"}',
  '{"type":"emote","emote":"free text"}',
  '{"type":"ready","ready":true,"member":1}',
  '{"type":"people","names":["a","b","c"]}',
  '{"type":"swap","from":-1,"to":0.5}',
])('the message %j ends its sender alone', (text) => {
  const { ada, bob } = playingRoom();
  bob.sendBytes(0, Buffer.from(text));
  expect([bob.closed, ada.closed, ada.room.phase]).toEqual(['bad-message', undefined, 'playing']);
});

test('so does a message that the round refuses', () => {
  const { ada, bob, rounds } = playingRoom();
  rounds[0].receive = () => {
    throw new ProtocolError('not-your-seat', 'seat 0');
  };
  bob.sendBytes(1, Uint8Array.of(0));
  expect([bob.closed, ada.closed]).toEqual(['bad-message', undefined]);
});

describe('a room closes', () => {
  test('when its last member leaves', () => {
    const { join, calls } = openRoom();
    join('Ada').leave();
    expect([calls, join('Bob')]).toEqual([['close'], 'room-not-found']);
  });

  test('ten minutes after its maker went away to send the link, if nobody has come', () => {
    const { join, wait, calls } = openRoom();
    const ada = join('Ada');
    ada.drop();
    wait(599_000);
    ada.connect();
    expect([ada.closed, calls]).toEqual([undefined, []]);
    ada.drop();
    wait(600_000);
    expect([ada.closed, calls]).toEqual(['seat-lost', ['close']]);
  });

  test('not under the first guest, who takes over from a maker that is long away', () => {
    const { join, wait } = openRoom();
    join('Ada').drop();
    wait(300_000);
    const bob = join('Bob');
    wait(100);
    expect([bob.room.host, seatsOf(bob.room)]).toEqual([bob.id, 'person Bob person person']);
  });

  test('after half an hour of nothing but pings', () => {
    const { join, wait } = openRoom();
    const ada = join('Ada');
    wait(29 * 60_000);
    ada.connect();
    expect(ada.closed).toBeUndefined();
    wait(60_000);
    expect(ada.closed).toBe('idle');
  });

  test('for a server that stops, once its round has ended', () => {
    const { room, ada, join, endRound } = playingRoom();
    room.drain();
    expect([ada.room.closing, ada.closed, join('Cy')]).toEqual([true, undefined, 'server-closing']);
    endRound({ hasNextRound: true });
    expect([ada.last('round-end').number, ada.closed]).toEqual([1, 'server-closing']);
  });
});
