// The room between rounds: who plays, by what rules, and the button that starts it.

import type { RoomMember } from '@games/netcode';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, Checkbox, Group } from '../../ui/index.ts';
import { fitSeats } from '../fit-seats.ts';
import type { SetupProps } from '../game.ts';
import { nameMember, ownNames } from '../names.ts';
import { typedNames } from '../saves.ts';
import type { RoomSession } from '../session.ts';
import { words } from '../words.ts';
import { Invite } from './invite.tsx';
import { MemberList } from './members.tsx';
import { NameField } from './name-field.tsx';
import { findStartProblem, type RoomProps } from './room-props.ts';
import { Seats } from './seats.tsx';
import { useSecondsUntil } from './use-seconds.ts';

/** A name is sent once the typing has paused for this long, or the field is left. */
const RENAME_AFTER_MS = 400;

export function Lobby(props: RoomProps): VNode {
  const t = words.value;
  const { session, room, game } = props;
  const root = useRef<HTMLDivElement>(null);
  const { setup } = session;
  const me = room.members.find(({ id }) => id === session.you.value);
  const watchers = room.members.filter(({ id }) => room.seats.every(({ member }) => member !== id));

  const onChange: SetupProps<unknown>['onChange'] = (changes) => {
    const { settings, seats } = { ...session.setup, ...changes };
    const fitted = { settings, seats: fitSeats(seats, game.mostSeats(settings)) };
    session.configure(game.complete?.(fitted) ?? fitted);
  };

  // The standings, which had the focus, are gone.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) root.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div ref={root} class="room-lobby" aria-busy={session.hasUnsentSetup} tabIndex={-1}>
      <div class="room-columns" data-host={session.isHost}>
        <div class="column">
          {me && <OwnChoices {...props} me={me} />}
          <Seats {...props} setup={setup} onChange={onChange} />
          <MemberList {...props} label={t.watchers} members={watchers} />
        </div>
        <div class="column">
          <Invite {...props} />
          <Group label={t.rules} class="room-rules">
            {session.isHost ? (
              <game.RulesForm setup={setup} onChange={onChange} />
            ) : (
              <game.RulesSummary settings={setup.settings} />
            )}
          </Group>
        </div>
      </div>
      {me && <Footer {...props} me={me} />}
    </div>
  );
}

function OwnChoices({ session, game, me }: RoomProps & { me: RoomMember }): VNode {
  const t = words.value;
  // Another tab may remember other names, so the fields start from those in the room.
  const [typed, setTyped] = useState(() => {
    const guests = ownNames(2, []);
    const names = me.names.map((name, person) => (name === guests[person] ? '' : name));
    return [names[0] ?? '', names[1] ?? typedNames.value[1] ?? ''];
  });
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useLayoutEffect(() => () => clearTimeout(timer.current), []);

  function send(names: string[], count = me.names.length, watch = me.watch): void {
    clearTimeout(timer.current);
    timer.current = undefined;
    session.send({ type: 'people', names: ownNames(count, names), watch });
  }
  const rename = (person: number) => (name: string) => {
    const names = typed.with(person, name);
    setTyped(names);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => send(names), RENAME_AFTER_MS);
  };

  return (
    <div class="room-own" onFocusOut={() => timer.current !== undefined && send(typed)}>
      {me.names.map((_, person) => (
        <NameField
          key={person}
          person={person}
          value={typed[person] ?? ''}
          onChange={rename(person)}
        />
      ))}
      <div class="choices-across">
        {game.seatsTwo && !me.watch && (
          <Checkbox
            label={t.twoPeople}
            checked={me.names.length > 1}
            onChange={(isTwo) => send(typed, isTwo ? 2 : 1)}
          />
        )}
        <Checkbox
          label={t.onlyWatch}
          checked={me.watch}
          onChange={(watch) => send(typed, 1, watch)}
        />
      </div>
    </div>
  );
}

function Footer({ session, room, game, me }: RoomProps & { me: RoomMember }): VNode {
  const t = words.value;
  const isSeated = ({ id }: RoomMember): boolean => room.seats.some(({ member }) => member === id);
  const awaited = room.members.filter(
    (member) => isSeated(member) && !member.ready && member.id !== room.host,
  );
  const problem = findStartProblem({ session, room, game });

  function describe(): VNode | string {
    if (room.phase === 'playing') return t.connecting;
    if (room.startsAtMs !== undefined)
      return (
        <Countdown
          session={session}
          dueMs={room.startsAtMs}
          say={room.startWhenFull ? t.startsIn : t.rematchIn}
        />
      );
    if (room.startWhenFull) return t.startsWhenFull;
    if (problem) return problem;
    if (awaited.length > 0) return t.waitingFor(awaited.map(nameMember).join(', '));
    return session.isHost ? t.allReady : t.hostStarts;
  }

  const asksReady = isSeated(me) && !room.startWhenFull;
  return (
    <div class="room-footer">
      <p role={room.startsAtMs === undefined ? 'status' : 'timer'}>{describe()}</p>
      {session.isHost ? (
        <Button
          primary
          data-default
          disabled={problem !== undefined || awaited.length > 0}
          onClick={() => session.send({ type: 'start' })}
        >
          {t.start}
        </Button>
      ) : (
        asksReady && (
          <Button
            primary
            data-default
            pressed={me.ready}
            onClick={() => session.send({ type: 'ready', ready: !me.ready })}
          >
            {t.ready}
          </Button>
        )
      )}
    </div>
  );
}

interface CountdownProps {
  session: RoomSession;
  dueMs: number;
  say(seconds: number): string;
}

function Countdown({ session, dueMs, say }: CountdownProps): VNode {
  const seconds = useSecondsUntil(dueMs, () => session.clock.toServerMs(performance.now()));
  return <span>{say(seconds)}</span>;
}
