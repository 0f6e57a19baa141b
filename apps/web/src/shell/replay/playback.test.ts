import * as bomberman from '@games/bomberman-core';
import * as minesweeper from '@games/minesweeper-core';
import { expect, test } from 'vitest';
import { createPlayback } from './playback.ts';

function watch(engine, game) {
  const replay = game.toReplay();
  return createPlayback(engine.openReplay(engine.definition, replay), replay);
}

/** Moves at 0, 1 and 3 seconds, the last of which wins. */
function threeClicks() {
  const game = minesweeper.createMinesweeper({ layout: ['.*.'] });
  game.command({ type: 'reveal', x: 0, y: 0, at: 5000 });
  game.command({ type: 'flag', x: 1, y: 0, at: 6000 });
  game.command({ type: 'reveal', x: 2, y: 0, at: 8000 });
  return watch(minesweeper, game);
}

function idleTicks(ticks) {
  const game = bomberman.createBomberman({ seed: 'demo', mode: 'battle' });
  game.step([], ticks);
  return watch(bomberman, game);
}

test('moves come at the times when they were made', () => {
  const playback = threeClicks();
  playback.play();
  const seen = [0, 999, 1, 1999, 500].map((ms) => {
    playback.elapse(ms);
    const { view, events, timeMs, playing } = playback.get();
    return [timeMs, view.rows[0], events.map(({ type }) => type).join(), playing];
  });
  expect(seen).toEqual([
    [0, '1##', 'opened', true],
    [999, '1##', '', true],
    [1000, '1F#', 'marked', true],
    [2999, '1F#', '', true],
    [3000, '1F1', 'opened,ended', false],
  ]);
});

test('speed scales time, and a pause stops it', () => {
  const playback = threeClicks();
  playback.speed.set(4);
  playback.play();
  playback.elapse(250);
  playback.pause();
  playback.elapse(10_000);
  expect(playback.get()).toMatchObject({ position: 2, timeMs: 1000, playing: false });
});

test('a seek is a jump that stays within the replay, and play at the end starts again', () => {
  const playback = threeClicks();
  playback.seek(2);
  expect(playback.get()).toMatchObject({ position: 2, timeMs: 1000, jumped: true, events: [] });
  playback.seek(Infinity);
  expect(playback.get().view.status).toBe('won');
  playback.play();
  expect(playback.get()).toMatchObject({ position: 0, playing: true, view: { rows: ['###'] } });
});

test.each([30, 60, 144])('at %i frames a second, a second shows 60 ticks', (rate) => {
  const playback = idleTicks(100);
  playback.play();
  playback.elapse(1000 / 120);
  for (let frame = 0; frame < rate; frame++) playback.elapse(1000 / rate);
  const { view, previous, fraction } = playback.get();
  expect([previous.tick, view.tick]).toEqual([59, 60]);
  expect(fraction).toBeCloseTo(0.5);
});

test('hundreds of steps in one frame are a jump', () => {
  const playback = idleTicks(1000);
  playback.play();
  playback.elapse(10_005);
  expect(playback.get()).toMatchObject({ position: 600, jumped: true, playing: true });
});

test('a replay with no moves never plays', () => {
  const playback = watch(minesweeper, minesweeper.createMinesweeper());
  playback.play();
  expect(playback.get()).toMatchObject({ position: 0, playing: false });
});
