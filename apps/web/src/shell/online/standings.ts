import type { RoundOutcome } from '@games/netcode';

/** The seats from best to worst, each with its place. Equal results share a place. */
export function rankSeats(
  { winners, seats }: RoundOutcome,
  played: readonly number[],
): { seat: number; place: number }[] {
  const keyOf = (seat: number): number[] => {
    const { resigned = false, elapsedMs = Number.MAX_VALUE, score = 0 } = seats[seat] ?? {};
    return [Number(!winners.includes(seat)), Number(resigned), elapsedMs, -score];
  };
  const compare = (one: number, other: number): number => {
    const theirs = keyOf(other);
    return (
      keyOf(one)
        .map((part, index) => part - (theirs[index] ?? 0))
        .find(Boolean) ?? 0
    );
  };
  return played.toSorted(compare).map((seat) => ({
    seat,
    place: 1 + played.filter((other) => compare(other, seat) < 0).length,
  }));
}
