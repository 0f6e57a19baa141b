// The names that the room shows for the player, for members and for seats.

import { cleanName, type RoomMember, type RoomSeat } from '@games/netcode';
import type { RoundSeat } from './game.ts';
import { typedNames } from './saves.ts';
import { words } from './words.ts';

/** Tells apart the players who have typed no name. */
const GUEST_NUMBER = 10 + Math.floor(Math.random() * 89);

/** For the first person at this browser or the second, until they type a name. */
export function guestName(person: number): string {
  return words.value.guest(GUEST_NUMBER + person);
}

export function ownNames(count = 1, typed: readonly string[] = typedNames.value): string[] {
  return Array.from({ length: count }, (_, person) =>
    cleanName(typed[person]?.trim() || guestName(person)),
  );
}

export function nameMember({ names }: RoomMember): string {
  return names.join(' + ');
}

/** Equal names are numbered from the second on, as in "Ann" and "Ann 2". */
export function nameSeats(
  seats: readonly RoomSeat[],
  members: readonly RoomMember[] = [],
): RoundSeat[] {
  const t = words.value;
  const taken = new Set<string>();
  return seats.map(({ kind, member, name: own }) => {
    if (kind === 'empty' || (kind === 'person' && own === undefined)) {
      return { name: t.seatKinds[kind], who: 'empty', isAway: false };
    }
    const plain = own ?? t.seatKinds[kind];
    let name = plain;
    for (let number = 2; taken.has(name); number++) name = `${plain} ${number}`;
    taken.add(name);
    const isAway = members.some(({ id, connected }) => id === member && !connected);
    return { name, who: kind === 'person' ? 'person' : 'bot', isAway };
  });
}
