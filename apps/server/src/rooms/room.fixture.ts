// A room on a fake clock, whose members are played by the test.

import { encodeRoomMessage } from '@games/netcode';
import { Room } from './room.ts';
import { SettingsError } from './setup.ts';

/** A game whose rounds record what they are told, and end when the test says. */
function scriptedGame(rounds) {
  function host(seats, seed) {
    const calls = [];
    const round = {
      ...{ seats, seed, calls, outcome: undefined },
      connect: (connection) => calls.push(`connect ${connection.seats}`.trim()),
      disconnect: (connection) => calls.push(`disconnect ${connection.seats}`.trim()),
      resign: (seat) => calls.push(`resign ${seat}`),
      receive: (connection, bytes) => calls.push(`${connection.seats} sent ${bytes}`),
      advanceTo() {},
      nextRound: (nextSeed) => host(seats, nextSeed),
    };
    rounds.push(round);
    return round;
  }
  return {
    peoplePerClient: 2,
    keepsEmptySeats: true,
    quickPlayBots: ['easy', 'easy', 'normal', 'hard'],
    check(settings) {
      if (settings.bad) throw new SettingsError('bad is not allowed');
      return { settings, publicSettings: settings, host };
    },
  };
}

export function openRoom(request = {}, realGame = undefined) {
  const rounds = [];
  const seeds = [];
  const calls = [];
  let nowMs = 0;
  const room = new Room({ type: 'create', game: 'bomberman', ...request }, nowMs, {
    code: '01AJZ0ZV',
    game: realGame ?? scriptedGame(rounds),
    drawSeed: () => seeds[seeds.push(`5ec2e7-seed-${seeds.length}`) - 1],
    unlist: () => calls.push('unlist'),
    onClose: () => calls.push('close'),
  });

  /** Gives the new client, or the reason why it was turned away. */
  function join(names, options = {}) {
    const client = {
      /** Everything that it was sent, on both channels, as text. */
      bytes: '',
      messages: [],
      closed: undefined,
      last: (type) => client.messages.findLast((message) => message.type === type),
      get room() {
        return client.last('state').room;
      },
      sendBytes: (channel, bytes) => room.receive(member, channel, bytes, nowMs),
      /** Gives the reason if the message is refused. */
      send(type, fields = {}) {
        const before = client.last('refused');
        client.sendBytes(0, encodeRoomMessage({ type, ...fields }));
        return client.last('refused') === before ? undefined : client.last('refused').reason;
      },
      /** While this is set, what is sent to it is lost, as on a link that has died unnoticed. */
      isCutOff: false,
      connect: () =>
        client.send('ping', { clientMs: 0, lastEnd: client.last('round-end')?.number }),
      drop: () => room.drop(member, nowMs),
      leave: () => room.remove(member, 'left', nowMs),
    };
    const entry = { type: request.type === 'quick' ? 'quick' : 'join', names: names.split(' ') };
    const member = room.join({ ...entry, ...options }, nowMs, {
      send(channel, bytes) {
        if (client.isCutOff) return;
        client.bytes += Buffer.from(bytes).toString('latin1');
        if (channel === 0) client.messages.push(JSON.parse(Buffer.from(bytes)));
      },
      close(reason) {
        client.closed = reason;
      },
    });
    if (typeof member === 'string') return member;
    client.id = member.id;
    client.connect();
    return client;
  }

  function wait(ms) {
    for (const endMs = nowMs + ms; nowMs < endMs; ) {
      nowMs += 100;
      room.advanceTo(nowMs);
    }
  }

  function endRound(extra = {}) {
    rounds.at(-1).outcome = { winners: [0], seats: [], replays: [{ of: rounds.length }], ...extra };
    wait(100);
  }

  return { room, rounds, seeds, calls, join, wait, endRound };
}

/** Ada, the host, and Bob in a running round, with Eve watching. */
export function playingRoom(request = {}, realGame = undefined) {
  const opened = openRoom(request, realGame);
  const [ada, bob] = [opened.join('Ada'), opened.join('Bob')];
  const eve = opened.join('Eve', { watch: true });
  bob.send('ready', { ready: true });
  ada.send('start');
  return { ...opened, ada, bob, eve };
}

/** A name for each taken seat, and otherwise the seat's kind. */
export function seatsOf({ seats }) {
  return seats.map(({ kind, name }) => name ?? kind).join(' ');
}
