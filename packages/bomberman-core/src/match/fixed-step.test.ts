import { expect, test } from 'vitest';
import { startFixedStep } from './fixed-step.ts';

function countTicks(times) {
  let ticks = 0;
  const clock = startFixedStep(1000, () => ticks++);
  const fractions = times.map((time) => clock.advanceTo(1000 + time));
  return { ticks, fraction: fractions.at(-1) };
}

test.each([24, 30, 60, 75, 144, 240])('an hour at %i frames a second is 216,000 ticks', (rate) => {
  let ticks = 0;
  const clock = startFixedStep(1000, () => ticks++);
  for (let frame = 1; frame <= rate * 3600; frame++) clock.advanceTo(1000 + (frame * 1000) / rate);
  expect(ticks).toBe(216_000);
});

test.each([
  ['between two ticks', [25], { ticks: 1, fraction: 0.5 }],
  ['a slow frame is caught up with', [200], { ticks: 12, fraction: 0 }],
  ['a stall counts for a quarter of a second', [100, 60_100, 60_200], { ticks: 27, fraction: 0 }],
  ['time never runs backwards', [125, 110], { ticks: 7, fraction: 0.5 }],
])('%s', (_, times, expected) => {
  expect(countTicks(times)).toEqual(expected);
});
