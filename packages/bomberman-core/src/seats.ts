// A set of seats is an integer with a bit for each.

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
