// A room's window: its bar, and under that the lobby or the round, with the standings on top.

import { formatRoomCode, type RoomState } from '@games/netcode';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { words as shellWords } from '../../i18n/words.ts';
import { findGame } from '../../registry.ts';
import { joinRoute, navigate, route } from '../../routing/router.ts';
import { classes } from '../../ui/classes.ts';
import { ask, Button, GameWindow, Window } from '../../ui/index.ts';
import { codeInRoute, current, enterByCode, leave } from '../current.ts';
import type { OnlineGame } from '../game.ts';
import { onlineIcon } from '../icon.ts';
import { nameSeats } from '../names.ts';
import { findServerProblem } from '../server.ts';
import type { RoomSession, Round } from '../session.ts';
import { words } from '../words.ts';
import { Bar } from './bar.tsx';
import { News } from './emotes.tsx';
import { EndingMessage } from './ending.tsx';
import { Lobby } from './lobby.tsx';
import { Reconnecting } from './reconnecting.tsx';
import { Replays, ResultPanel, Standings } from './result.tsx';
import type { RoomProps } from './room-props.ts';

export function RoomScreen({ code }: { code: string }): VNode {
  const t = words.value;
  const session = current.value;
  const room = session?.room.value;
  const ending = session?.ending.value;
  const game = useOnlineGame(session, room);
  const hasNoServer = useEntry(code);

  const toHome = (): void => {
    leave();
    navigate(joinRoute('online', room?.game ?? ''), { replace: true });
  };
  const back = <Button onClick={toHome}>{t.back}</Button>;

  if (hasNoServer || ending) {
    return (
      <Message>
        {session && room && game && <LastResult session={session} room={room} game={game} />}
        <EndingMessage reason="no-server" {...ending} onRetry={() => enterByCode(code)}>
          {back}
        </EndingMessage>
      </Message>
    );
  }
  if (session && room && game) {
    return <Room session={session} room={room} game={game} onLeave={toHome} />;
  }
  return (
    <Message>
      <p role="status">
        {session?.disconnectedAtMs.value === undefined ? t.connecting : t.disconnected}
      </p>
      <div class="accessory-actions">{back}</div>
    </Message>
  );
}

/** Enters the room of a link, unless this tab is in it. Says whether this copy has no server. */
function useEntry(code: string): boolean {
  const [hasNoServer, setHasNoServer] = useState(false);
  // The address may leave and come back while this screen stays, as after a mistyped one.
  const isOutside = !current.value && codeInRoute(route.value) === code;
  useLayoutEffect(() => {
    if (!isOutside) return undefined;
    let isShown = true;
    // Any other problem shows on entering, which also retries after a network failure.
    findServerProblem().then((problem) => {
      if (problem === 'no-server') setHasNoServer(true);
      else if (isShown) enterByCode(code);
    });
    return () => {
      isShown = false;
    };
  }, [code, isOutside]);
  return hasNoServer;
}

function useOnlineGame(session?: RoomSession, room?: RoomState): OnlineGame | undefined {
  const [game, setGame] = useState<OnlineGame>();
  useLayoutEffect(() => {
    findGame(room?.game)
      ?.load()
      .then((module) => module.loadOnline?.())
      // The room gives a game only settings that the server has checked for it.
      .then((loaded) => setGame(loaded?.default as OnlineGame))
      .catch(() => session?.fail('not-loaded'));
  }, [session, room?.game]);
  return game;
}

function Message({ children }: { children: ComponentChildren }): VNode {
  return (
    <Window title={shellWords.value.playOnline} icon={onlineIcon} class="accessory">
      {children}
    </Window>
  );
}

/** A server that is stopping closes the room at the very end of its last round. */
function LastResult(props: RoomProps): VNode | undefined {
  const result = props.session.result.value;
  return (
    result && (
      <>
        <Standings result={result} {...props} />
        <Replays result={result} {...props} />
      </>
    )
  );
}

function Room({ onLeave, ...props }: RoomProps & { onLeave(): void }): VNode {
  const t = words.value;
  const { session, room, game } = props;
  const round = session.round.value;
  const result = session.result.value;
  const disconnectedAtMs = session.disconnectedAtMs.value;
  const isDisconnected = disconnectedAtMs !== undefined;
  const focusedInStage = useRef<EventTarget | null>(null);
  game.useWindow('.room-result, .room-lobby');

  async function confirmLeaving(): Promise<void> {
    const isPlaying = room.phase === 'playing' && round?.ownSeats.length && !isDisconnected;
    const question = { title: t.leave, text: t.leaveQuestion, choices: { leave: t.leave } };
    // Cancel hands the focus back. On the button, the game's next Space would ask again.
    if (focusedInStage.current instanceof HTMLElement) focusedInStage.current.focus();
    if (!isPlaying || (await ask(question))) onLeave();
  }

  return (
    <GameWindow
      game={room.game}
      subject={t.room(formatRoomCode(room.code))}
      class={classes('room', !round && 'in-lobby')}
      onClose={confirmLeaving}
    >
      <Bar {...props} onLeave={confirmLeaving} />
      <div class="room-main">
        <div
          class="room-stage"
          inert={isDisconnected}
          onFocusIn={({ target }) => {
            focusedInStage.current = target;
          }}
        >
          {round && <RoundView key={round.channel} round={round} room={room} game={game} />}
          {!round && !result && <Lobby {...props} />}
          {result && <ResultPanel key={result} result={result} {...props} />}
        </div>
        {isDisconnected && <Reconnecting disconnectedAtMs={disconnectedAtMs} />}
        <News session={session} />
      </div>
    </GameWindow>
  );
}

function RoundView({ round, room, game }: Omit<RoomProps, 'session'> & { round: Round }): VNode {
  const t = words.value;
  const seats = useMemo(() => nameSeats(round.seats, room.members), [round.seats, room.members, t]);
  const { channel, settings, ownSeats, outcome } = round;
  const roundId = `${room.code} ${round.number}`;
  return <game.RoundScreen {...{ channel, roundId, settings, seats, ownSeats, outcome }} />;
}
