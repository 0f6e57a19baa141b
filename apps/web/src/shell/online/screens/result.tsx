// The end of a match: the standings, its replays, and the way to a rematch.

import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ReplayButtons } from '../../replay/actions.tsx';
import { Button, Select } from '../../ui/index.ts';
import { nameSeats } from '../names.ts';
import { chooseReplay, type Result } from '../session.ts';
import { rankSeats } from '../standings.ts';
import { words } from '../words.ts';
import { findStartProblem, type RoomProps } from './room-props.ts';

type ResultProps = RoomProps & { result: Result };

export function ResultPanel(props: ResultProps): VNode {
  const t = words.value.result;
  const { session, room, game, result } = props;
  const id = useId();
  const panel = useRef<HTMLElement>(null);
  const [isAside, setAside] = useState(false);
  const isLocked = game.useInputLock?.();
  const { last, settings } = result;
  const { winners } = last.outcome;
  const you = session.you.value;
  const names = nameSeats(last.seats);
  const ownSeats = last.seats.flatMap(({ member }, seat) => (member === you ? seat : []));
  const hasWon = ownSeats.some((seat) => winners.includes(seat));
  const canRematch = session.isHost || room.seats.some(({ member }) => member === you);
  const wantRematch = room.members.filter((member) => member.ready && member.id !== you);

  // No button gets the focus, since a key that was meant for the game would press it.
  useLayoutEffect(() => panel.current?.focus({ preventScroll: true }), []);

  function title(): string {
    if (game.isCooperative(settings)) return winners.length > 0 ? t.allWon : t.allLost;
    if (winners.length === 0) return t.noWinner;
    if (hasWon && ownSeats.length === 1) return t.youWon;
    return t.winners(winners.map((seat) => names[seat]?.name).join(', '));
  }

  function rematch(): void {
    // If the rivals have left, the lobby says so.
    if (!findStartProblem(props)) session.send({ type: 'rematch' });
    session.showLobby();
  }

  return (
    <div class="game-overlay room-overlay" data-aside={isAside}>
      <section
        ref={panel}
        class="game-panel room-result"
        data-kind={hasWon ? 'won' : undefined}
        data-locked={isLocked}
        aria-labelledby={id}
        tabIndex={-1}
      >
        <h2 id={id}>{title()}</h2>
        {!isAside && <Standings {...props} />}
        {!isAside && wantRematch.length > 0 && (
          <small>{t.wantRematch(wantRematch.flatMap((member) => member.names).join(', '))}</small>
        )}
        <div class="room-actions">
          {canRematch && (
            <Button primary data-default onClick={rematch}>
              {t.rematch}
            </Button>
          )}
          <Button onClick={() => session.showLobby()}>{t.toLobby}</Button>
          {session.round.value && (
            <Button onClick={() => setAside(!isAside)}>{isAside ? t.standings : t.hide}</Button>
          )}
        </div>
        {!isAside && <Replays {...props} />}
      </section>
    </div>
  );
}

export function Standings({ session, game, result: { last, settings } }: ResultProps): VNode {
  const t = words.value.result;
  const names = nameSeats(last.seats);
  const played = names.flatMap(({ who }, seat) => (who === 'empty' ? [] : seat));
  return (
    <table class="room-standings" aria-label={t.standings}>
      <thead>
        <tr>
          <th>{t.place}</th>
          <th>{t.player}</th>
          <th>{t.score}</th>
        </tr>
      </thead>
      <tbody>
        {rankSeats(last.outcome, played).map(({ seat, place }) => {
          const outcome = last.outcome.seats[seat] ?? { score: 0 };
          return (
            <tr key={seat} data-own={last.seats[seat]?.member === session.you.value}>
              <td>{place}</td>
              <th scope="row">
                <div>
                  <game.SeatPicture seat={seat} />
                  <bdi>{names[seat]?.name}</bdi>
                </div>
              </th>
              <td>{outcome.resigned ? t.resigned : game.describeScore(settings, outcome)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** A match has a replay for each round, and a race one for each player. */
export function Replays({ session, result: { earlier, last } }: ResultProps): VNode {
  const t = words.value.result;
  const rounds = [...earlier, last];
  const own = chooseReplay(last, session.you.value);
  const choices = rounds.flatMap(({ seats, outcome: { replays } }, index) =>
    replays.map((replay, seat) => ({
      replay,
      label: replays.length > 1 ? (nameSeats(seats)[seat]?.name ?? '') : t.round(index + 1),
    })),
  );
  const [chosen, setChosen] = useState(rounds.length > 1 ? choices.length - 1 : own);
  const replay = choices[chosen]?.replay;
  return (
    <div class="room-replays">
      {choices.length > 1 && (
        <Select
          label={t.replay}
          value={chosen}
          options={choices.map(({ label }, value) => ({ value, label }))}
          onChange={setChosen}
        />
      )}
      <div class="room-actions">{replay && <ReplayButtons replay={() => replay} />}</div>
      <small>{t.kept}</small>
    </div>
  );
}
