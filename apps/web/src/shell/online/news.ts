// Puts into words what has changed between two states of a room.

import type { RoomState } from '@games/netcode';
import { nameMember } from './names.ts';
import { words } from './words.ts';

/**
 * Leaves out new members who are listed but still connecting, so that they are announced only once
 * connected, and never as having lost their connection.
 */
export function withoutConnectingNewcomers(room: RoomState, known: RoomState): RoomState {
  const members = room.members.filter(
    ({ id, connected }) => connected || known.members.some((member) => member.id === id),
  );
  return { ...room, members };
}

export function describeChanges(before: RoomState, after: RoomState, you?: number): string[] {
  const t = words.value.news;
  const lines: string[] = [];
  for (const member of before.members) {
    if (!after.members.some(({ id }) => id === member.id)) lines.push(t.left(nameMember(member)));
  }
  for (const member of after.members) {
    const name = nameMember(member);
    const earlier = before.members.find(({ id }) => id === member.id);
    if (!earlier) lines.push(t.joined(name));
    else if (earlier.connected !== member.connected && member.id !== you) {
      lines.push(member.connected ? t.back(name) : t.away(name));
    }
    if (member.id === after.host && member.id !== before.host) {
      lines.push(member.id === you ? t.youHost : t.newHost(name));
    }
  }
  return lines;
}
