// The lobby's list of seats. The host opens and closes them, and puts bots in them.

import type { SeatKind } from '@games/netcode';
import type { VNode } from 'preact';
import { Button, Group, Select } from '../../ui/index.ts';
import type { SetupProps } from '../game.ts';
import { nameSeats } from '../names.ts';
import { words } from '../words.ts';
import { upGlyph } from './icons.ts';
import { MemberLabel, RemoveButton } from './members.tsx';
import type { RoomProps } from './room-props.ts';

const KINDS: readonly SeatKind[] = ['person', 'easy', 'normal', 'hard', 'empty'];

const FEWEST_SEATS = 2;

type SeatsProps = RoomProps & SetupProps<unknown>;

export function Seats(props: SeatsProps): VNode {
  const t = words.value;
  const { session, game, setup, onChange } = props;
  const { seats } = setup;
  const shown = seats.slice(0, seats.findLastIndex((kind) => kind !== 'empty') + 1);
  const next = seats.includes('empty') ? seats.indexOf('empty') : seats.length;
  const addButton = (kind: SeatKind, label: string): VNode => (
    <Button
      disabled={next >= game.mostSeats(setup.settings)}
      onClick={() => onChange({ seats: seats.toSpliced(next, 1, kind) })}
    >
      {label}
    </Button>
  );
  return (
    <Group label={t.players} class="room-players">
      <ul class="room-list" aria-label={t.seats}>
        {shown.map((kind, seat) => (
          <SeatRow key={seat} seat={seat} kind={kind} {...props} />
        ))}
      </ul>
      {session.isHost && (
        <div class="online-pair">
          {addButton('person', t.addSeat)}
          {addButton('normal', t.addBot)}
        </div>
      )}
    </Group>
  );
}

function SeatRow({ seat, kind, ...props }: SeatsProps & { seat: number; kind: SeatKind }): VNode {
  const t = words.value;
  const { session, room, game, setup, onChange } = props;
  const { isHost } = session;
  const member = room.members.find(({ id }) => id === room.seats[seat]?.member);
  const name = nameSeats(room.seats)[seat]?.name ?? '';
  const ownSeat = room.seats.findLastIndex((other) => other.member === session.you.value);
  const isFree = kind === 'person' && !member;
  const canClose =
    kind === 'empty' || setup.seats.filter((one) => one !== 'empty').length > FEWEST_SEATS;
  const swap = (from: number, to: number) => () => session.send({ type: 'swap', from, to });

  return (
    <li data-vacant={isFree || kind === 'empty'}>
      <game.SeatPicture seat={seat} />
      {member && <MemberLabel session={session} member={member} name={name} />}
      {!member && !isHost && <span class="room-member">{name}</span>}
      {!member && isHost && (
        <Select
          label={t.seat(seat + 1)}
          value={kind}
          options={KINDS.filter((value) => value !== 'empty' || canClose).map((value) => ({
            value,
            label: t.seatKinds[value],
          }))}
          onChange={(chosen) => onChange({ seats: setup.seats.with(seat, chosen) })}
        />
      )}
      {isFree && ownSeat >= 0 && (
        <Button class="room-sit" onClick={swap(ownSeat, seat)}>
          {t.sitHere}
        </Button>
      )}
      {member && isHost && seat > 0 && (
        <Button icon={upGlyph} label={t.moveUp(name)} onClick={swap(seat, seat - 1)} />
      )}
      {member && <RemoveButton session={session} member={member} />}
      {game.SeatTeam && kind !== 'empty' && (
        <game.SeatTeam seat={seat} setup={setup} onChange={isHost ? onChange : undefined} />
      )}
    </li>
  );
}
