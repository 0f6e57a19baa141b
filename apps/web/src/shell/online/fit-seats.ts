import type { SeatKind } from '@games/netcode';

/** Takes seats away until `most` are left: closed ones first, then bots, and people's last. */
export function fitSeats(seats: readonly SeatKind[], most: number): SeatKind[] {
  const left = [...seats];
  while (left.length > most) {
    const closed = left.lastIndexOf('empty');
    left.splice(closed >= 0 ? closed : left.findLastIndex((kind) => kind !== 'person'), 1);
  }
  return left;
}
