// A member of a room as a line of text: name, role, ping, and the host's button to remove them.

import type { RoomMember } from '@games/netcode';
import type { VNode } from 'preact';
import { crossGlyph } from '../../ui/glyphs.ts';
import { ask, Button, Group } from '../../ui/index.ts';
import { nameMember } from '../names.ts';
import type { RoomSession } from '../session.ts';
import { words } from '../words.ts';
import type { RoomProps } from './room-props.ts';

/** Round trips from these on are marked as fair, and as poor. */
const PING_MS = { fair: 150, poor: 300 };

interface MemberProps {
  session: RoomSession;
  member: RoomMember;
}

export function Ping({ session, member }: MemberProps): VNode | null {
  const t = words.value;
  const ms = session.pings.value[member.id];
  if (!member.connected)
    return (
      <span class="room-ping" data-quality="poor">
        {t.isAway}
      </span>
    );
  if (ms === undefined) return null;
  const quality = ms >= PING_MS.poor ? 'poor' : ms >= PING_MS.fair ? 'fair' : 'good';
  return (
    <span class="room-ping" data-quality={quality}>
      {t.ping(ms)}
    </span>
  );
}

/** `name` is that of one of the member's seats. */
export function MemberLabel({ session, member, name }: MemberProps & { name?: string }): VNode {
  const t = words.value;
  const room = session.room.value;
  const isSeated = room?.seats.some((seat) => seat.member === member.id);
  const roles = [
    member.id === session.you.value && t.you,
    member.id === room?.host && t.host,
    !isSeated && !member.watch && t.wantsSeat,
  ].filter(Boolean);
  return (
    <div class="room-member">
      <bdi>{name ?? nameMember(member)}</bdi>
      <small>
        {isSeated && member.ready && room?.phase === 'lobby' && (
          <b class="room-ready">{t.isReady}</b>
        )}
        {roles.length > 0 && <span>{roles.join(', ')}</span>}
        <Ping session={session} member={member} />
      </small>
    </div>
  );
}

export function RemoveButton({ session, member }: MemberProps): VNode | null {
  const t = words.value;
  const name = nameMember(member);
  if (!session.isHost || member.id === session.you.value) return null;
  async function remove(): Promise<void> {
    const question = {
      title: t.remove,
      text: t.removeQuestion(name),
      choices: { remove: t.remove },
    };
    if (await ask(question)) session.send({ type: 'remove', member: member.id });
  }
  return <Button icon={crossGlyph} label={t.removeWho(name)} onClick={remove} />;
}

export function MemberList(props: RoomProps & { label: string; members: RoomMember[] }) {
  const { session, label, members } = props;
  if (members.length === 0) return null;
  return (
    <Group label={label}>
      <ul class="room-list">
        {members.map((member) => (
          <li key={member.id}>
            <MemberLabel session={session} member={member} />
            <RemoveButton session={session} member={member} />
          </li>
        ))}
      </ul>
    </Group>
  );
}
