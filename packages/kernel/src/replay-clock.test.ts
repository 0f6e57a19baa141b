import { expect, test } from 'vitest';
import { diceGame } from './dice.fixture.ts';
import { openReplay } from './public.ts';
import { ReplayClock } from './replay-clock.ts';

/** Plays `steps`, each a move and perhaps its time. An untimed step lasts 100 ms. */
function clockOf(steps) {
  const definition = diceGame({ timed: steps.some(([, at]) => at !== undefined) });
  const game = definition.create({ goal: 1e6, seed: 's' });
  for (const [move, at] of steps) game.play(move, at);
  return new ReplayClock(openReplay(definition, game.toReplay()));
}

const threeMoves = () =>
  clockOf([
    ['roll', 5000],
    ['wait', 6000],
    ['roll', 8000],
  ]);
const rolls = (count) => clockOf(Array(count).fill(['roll']));

test('moves come at the times when they were made', () => {
  const clock = threeMoves();
  clock.play();
  const seen = [0, 999, 1, 1999, 500].map((ms) => {
    const { timeMs, view, events, playing } = clock.elapse(ms);
    return [timeMs, view.turns, events.length, playing];
  });
  expect(seen).toEqual([
    [0, 1, 1, true],
    [999, 1, 0, true],
    [1000, 2, 0, true],
    [2999, 2, 0, true],
    [3000, 3, 1, false],
  ]);
});

test('speed scales time, and a pause stops it', () => {
  const clock = threeMoves();
  clock.speed = 4;
  clock.play();
  clock.elapse(250);
  clock.pause();
  expect(clock.elapse(10_000)).toMatchObject({ position: 2, timeMs: 1000, playing: false });
});

test('a seek is a jump that stays within the replay, and play at the end starts again', () => {
  const clock = threeMoves();
  expect(clock.seek(2)).toMatchObject({ position: 2, timeMs: 1000, jumped: true, events: [] });
  expect(clock.seek(Infinity)).toMatchObject({ position: 3, playing: false });
  expect(clock.play()).toMatchObject({ position: 0, playing: true, view: { turns: 0 } });
});

test.each([2, 10, 40])('at %i frames a second, a second shows ten steps', (rate) => {
  const clock = rolls(20);
  clock.play();
  clock.elapse(50);
  const frames = Array.from({ length: rate }, () => clock.elapse(1000 / rate));
  expect(frames.flatMap(({ events }) => events)).toHaveLength(10);
  expect(clock.frame).toMatchObject({ previous: { turns: 9 }, view: { turns: 10 }, fraction: 0.5 });
});

test('hundreds of steps in one frame are a jump', () => {
  const clock = rolls(1000);
  clock.play();
  expect(clock.elapse(60_050)).toMatchObject({ position: 600, timeMs: 60_050, jumped: true });
});

test('a replay with no moves never plays', () => {
  expect(rolls(0).play()).toMatchObject({ position: 0, playing: false });
});
