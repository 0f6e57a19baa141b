import { expect, test } from 'vitest';
import { rankSeats } from './standings.ts';

const rank = (winners, seats, played = [...seats.keys()]) =>
  rankSeats({ winners, seats, replays: [] }, played).map(({ seat, place }) => [place, seat]);

test('a race is ranked by time, then by cells, and a seat that resigned comes last', () => {
  const seats = [
    { score: 50, resigned: true },
    { score: 12 },
    { score: 54, elapsedMs: 9000 },
    { score: 54, elapsedMs: 8000 },
    { score: 30 },
  ];
  expect(rank([3], seats).join(' ')).toBe('1,3 2,2 3,4 4,1 5,0');
});

test('equal results share a place, and empty seats are left out', () => {
  const seats = [{ score: 1 }, { score: 0 }, { score: 3 }, { score: 1 }, { score: 0 }];
  expect(rank([2], seats, [0, 2, 3, 4]).join(' ')).toBe('1,2 2,0 2,3 4,4');
});
