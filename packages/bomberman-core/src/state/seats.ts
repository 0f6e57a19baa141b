// Sets of seats, each held as an integer with one bit for each seat.

export function withSeat(seats: number, seat: number): number {
  return seats | (1 << seat);
}

export function withoutSeat(seats: number, seat: number): number {
  return seats & ~(1 << seat);
}

export function hasSeat(seats: number, seat: number): boolean {
  return (seats & (1 << seat)) !== 0;
}

/** The lowest seat of a set that is not empty. */
export function firstSeat(seats: number): number {
  return 31 - Math.clz32(seats & -seats);
}

export function withoutFirstSeat(seats: number): number {
  return seats & (seats - 1);
}

export function listSeats(seats: number): number[] {
  return seats === 0 ? [] : [firstSeat(seats), ...listSeats(withoutFirstSeat(seats))];
}
