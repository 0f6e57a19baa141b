// The strip above a room's screens: who is there with what ping, the emotes, and the way out.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { words as shellWords } from '../../i18n/words.ts';
import { Button, Dialog } from '../../ui/index.ts';
import { nameMember } from '../names.ts';
import { words } from '../words.ts';
import { EmotePicker, keepFocus } from './emotes.tsx';
import { peopleIcon } from './icons.ts';
import { Invite } from './invite.tsx';
import { MemberList, Ping } from './members.tsx';
import type { RoomProps } from './room-props.ts';

export function Bar({ onLeave, ...props }: RoomProps & { onLeave(): void }): VNode {
  const t = words.value;
  const { session, room } = props;
  const [showsPeople, setShowsPeople] = useState(false);
  const round = session.round.value;
  const players = room.members.filter(({ id }) => round?.seats.some(({ member }) => member === id));
  const note =
    (session.isSilent.value && t.silent) ||
    (room.closing && t.closing) ||
    (round?.ownSeats.length === 0 && t.spectator);
  const close = (): void => setShowsPeople(false);

  return (
    <div class="room-bar">
      {note && <strong class="room-note">{note}</strong>}
      <ul class="room-chips" aria-label={t.players}>
        {players.map((member) => (
          <li key={member.id} data-own={member.id === session.you.value}>
            <bdi>{nameMember(member)}</bdi>
            <Ping session={session} member={member} />
          </li>
        ))}
      </ul>
      {round && (
        <Button
          icon={peopleIcon}
          label={t.people(room.members.length)}
          onMouseDown={keepFocus}
          onClick={() => setShowsPeople(true)}
        >
          {room.members.length}
        </Button>
      )}
      <EmotePicker session={session} />
      <Button class="room-leave" onClick={onLeave}>
        {t.leave}
      </Button>
      {showsPeople && round && (
        <Dialog
          title={t.people(room.members.length)}
          onClose={close}
          actions={<Button onClick={close}>{shellWords.value.close}</Button>}
        >
          <MemberList label={t.players} members={players} {...props} />
          <MemberList
            label={t.watchers}
            members={room.members.filter((member) => !players.includes(member))}
            {...props}
          />
          <Invite {...props} />
        </Dialog>
      )}
    </div>
  );
}
