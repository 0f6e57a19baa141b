// Who sits where in a room.

import type { RoomSeat, SeatKind } from '@games/netcode';
import type { Member } from './member.ts';

/** One of the people at a client, by their place in its `names`. */
interface Person {
  readonly member: Member;
  readonly index: number;
}

export class Seating {
  #seats: { kind: SeatKind; person?: Person }[] = [];

  get kinds(): SeatKind[] {
    return this.#seats.map(({ kind }) => kind);
  }

  /** Those who lose their seat by this get another at the next `arrange`. */
  set kinds(kinds: readonly SeatKind[]) {
    this.#seats = kinds.map((kind, seat) => ({
      kind,
      person: kind === 'person' ? this.#seats[seat]?.person : undefined,
    }));
  }

  get freeCount(): number {
    return this.#seats.filter(isFree).length;
  }

  /** Frees the seats that `members` no longer want, and fills free ones in order of arrival. */
  arrange(members: readonly Member[]): void {
    for (const seat of this.#seats) {
      if (!seat.person) continue;
      const { member, index } = seat.person;
      if (!members.includes(member) || member.watch || index >= member.names.length) {
        seat.person = undefined;
      }
    }
    for (const member of members.filter(({ watch }) => !watch)) {
      for (const index of member.names.keys()) {
        const free = this.#seats.find(isFree);
        if (free && this.#find(member, index) < 0) free.person = { member, index };
      }
    }
  }

  /** In the order of the member's `names`. */
  seatsOf(member: Member): number[] {
    return member.names.map((_, index) => this.#find(member, index)).filter((seat) => seat >= 0);
  }

  isFree(seat: number): boolean {
    const found = this.#seats[seat];
    return found !== undefined && isFree(found);
  }

  /** Tells whether both seats exist. */
  swap(from: number, to: number): boolean {
    const [first, second] = [this.#seats[from], this.#seats[to]];
    if (!first || !second) return false;
    [this.#seats[from], this.#seats[to]] = [second, first];
    return true;
  }

  /** `fill` says who takes a seat that is free. */
  describe(fill: (seat: number) => SeatKind = () => 'person'): RoomSeat[] {
    return this.#seats.map(({ kind, person }, seat) =>
      person
        ? { kind, member: person.member.id, name: person.member.names[person.index] }
        : { kind: kind === 'person' ? fill(seat) : kind },
    );
  }

  #find(member: Member, index: number): number {
    return this.#seats.findIndex(
      ({ person }) => person?.member === member && person.index === index,
    );
  }
}

function isFree({ kind, person }: { kind: SeatKind; person?: Person }): boolean {
  return kind === 'person' && !person;
}
