import { expect, test } from 'vitest';
import { createClockSync } from './clock-sync.ts';

test('trusts the quickest ping, and reports the median round trip', () => {
  const clock = createClockSync();
  expect([clock.toServerMs(5), clock.roundTripMs]).toEqual([5, undefined]);
  clock.addSample(0, 5300, 400);
  clock.addSample(1000, 6020, 1040);
  clock.addSample(2000, 7010, 2100);
  expect([clock.toServerMs(3000), clock.roundTripMs]).toEqual([8000, 100]);
});

test('forgets old pings, so that it follows a clock that drifts', () => {
  const clock = createClockSync();
  clock.addSample(0, 5001, 2);
  for (let at = 1000; at <= 8000; at += 1000) clock.addSample(at, at + 5150, at + 100);
  expect(clock.toServerMs(9000)).toBe(14_100);
});
