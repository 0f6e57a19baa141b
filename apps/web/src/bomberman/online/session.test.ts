import { hostBomberman } from '@games/netcode/bomberman';
import { expect, test, vi } from 'vitest';
import { worldOf } from '../scene/world.ts';
import { followRound } from './session.ts';

const FRAME_MS = 1000 / 60;
const DELAY_FRAMES = 5;

/** A round of two, of whom this page has the second seat, on a link that takes five frames. */
function joinRound(seats = [1], roundId = '7K2MQX4D 1') {
  vi.useFakeTimers({ toFake: ['performance'] });
  const settings = { map: ['1....', '.....', '....2'], rules: { fuseTicks: 30 } };
  const host = hostBomberman({ settings, seats: ['person', 'person'], seed: 's', startMs: 0 });
  const arrivals = [];
  let [frame, listener, source] = [0];
  const later = (arrive) => arrivals.push({ frame: frame + DELAY_FRAMES, arrive });
  const connection = {
    seats,
    send: (bytes) => later(() => listener(bytes, frame * FRAME_MS)),
  };
  const channel = {
    send: (bytes) => later(() => host.receive(connection, bytes, frame * FRAME_MS)),
    subscribe(given) {
      listener = given;
    },
  };
  followRound(channel, { roundId, names: ['Ann', 'Bob'] }, (started) => {
    source = started;
  });
  if (!seats.includes(0)) host.connect({ seats: [0], send() {} }, 0);
  host.connect(connection, 0);
  const run = (frames, isShown = true) => {
    for (const end = frame + frames; frame < end; frame++) {
      while (arrivals[0]?.frame <= frame) arrivals.shift().arrive();
      host.advanceTo(frame * FRAME_MS);
      if (isShown) source?.advanceTo(frame * FRAME_MS);
    }
  };
  run(DELAY_FRAMES + 1);
  vi.useRealTimers();
  const press = (control, device = 'keys-1') => source.receive({ device, control, down: true });
  return { source, run, press };
}

test('counts down, forgets the taps of the countdown, and shows a key in the next frame', () => {
  const { source, run, press } = joinRound();
  expect(source.setup).toMatchObject({ kind: 'battle', people: [1], names: ['Ann', 'Bob'] });
  expect(source.status.value).toMatchObject({ phase: 'countdown', count: 3 });
  press('bomb');
  run(200);
  expect([source.status.value.phase, source.shownView.bombs]).toEqual(['playing', []]);
  press('left');
  run(1);
  expect(source.shownView.players[1]).toMatchObject({ facing: 'left', dx: -1 / 14 });
});

test('two people keep their keys when the second has moved to an earlier seat', () => {
  const { source, run, press } = joinRound([1, 0]);
  run(200);
  press('up', 'keys-1');
  press('down', 'keys-2');
  run(100);
  expect(source.shownView.players).toMatchObject([
    { x: 0, y: 2 },
    { x: 4, y: 0 },
  ]);
});

test('the scenery of a first round differs between rooms, and changes with a rematch', () => {
  const ids = ['7K2MQX4D 1', '7K2MQX4D 2', '7K2MQX4F 1'];
  expect(new Set(ids.map((id) => worldOf(joinRound([1], id).source.setup.config))).size).toBe(3);
});

test('leaving the page lets go of the keys, and the round goes on to its end', () => {
  const { source, run, press } = joinRound();
  run(200);
  press('bomb');
  press('left');
  run(1);
  source.pause();
  run(200, false);
  expect(source.shownView.players[1]).toMatchObject({ x: 3, dx: 0 });
  run(200);
  expect(source.status.value).toMatchObject({ phase: 'over', view: { winner: 0 } });
  expect(source.isRunning).toBe(false);
});
