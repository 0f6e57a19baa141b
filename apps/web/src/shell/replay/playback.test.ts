import { createBomberman, definition, openReplay } from '@games/bomberman-core';
import { checkReplay } from '@games/kernel/checked-replay';
import { afterEach, expect, test, vi } from 'vitest';
import { createPlayback } from './playback.ts';

const game = createBomberman({ seed: 'demo', mode: 'battle' });
game.step([], 5000);
const replay = game.toReplay();
const open = () => createPlayback(definition, checkReplay(definition, replay), replay);

/** A computer so slow that every look at the time finds 8 ms gone. */
function slowDown() {
  vi.useFakeTimers();
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 8));
}

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test('time passes at the chosen speed', () => {
  const playback = open();
  playback.speed.value = 4;
  playback.play();
  playback.elapse(251);
  expect(playback.frame.value).toMatchObject({ position: 60, playing: true });
});

test('a far seek goes in slices, while the frame stands still', () => {
  const playback = open();
  slowDown();
  playback.play();
  playback.seek(Infinity);
  playback.elapse(100);
  expect([playback.seekingTo.value, playback.frame.value.position]).toEqual([5000, 0]);
  vi.runAllTimers();
  expect([playback.seekingTo.value, playback.frame.value.view]).toEqual([undefined, game.view()]);

  playback.seek(4000);
  expect(playback.frame.value.view).toEqual(openReplay(definition, replay).seek(4000));
});

test('a newer seek replaces one that is under way', () => {
  const playback = open();
  slowDown();
  playback.seek(5000);
  playback.seek(10);
  vi.runAllTimers();
  expect(playback.frame.value).toMatchObject({ position: 10, view: { tick: 10 } });
});
