// The menus that cover a game: its pause, the end of a level, and the end of a round.

import { BOSSES, type BombermanView, type BossKind } from '@games/bomberman-core';
import { winsOf } from '@games/bomberman-core/match';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ReplayButtons } from '../../../shell/replay/actions.tsx';
import { ask } from '../../../shell/ui/ask.tsx';
import { Button } from '../../../shell/ui/index.ts';
import { Sprite } from '../../art/index.ts';
import { QUIET_MS } from '../../input/menu-control.ts';
import { stageName } from '../../play/adventure.ts';
import {
  type Battle,
  isCampaign,
  type MatchState,
  nextGame,
  restart,
  sidesOf,
  teamScore,
  winnersOf,
} from '../../play/match.ts';
import type { Session } from '../../play/session.ts';
import { goTo } from '../../routes.ts';
import { type GameSlot, replayOf } from '../../saves/games.ts';
import { scoresOf, startAdventureAt, startAtLevel, teamOf } from '../../saves/records.ts';
import { words } from '../../words/index.ts';
import { HelpMenu } from '../help.tsx';
import { Panel } from '../panel.tsx';
import { describeGame } from '../saved-games.tsx';
import { SettingsMenu } from '../settings.tsx';
import { describeRound } from './announcements.ts';
import { PlayerSprite, TeamBadge, Trophies } from './badges.tsx';

export function PausePanel({ slot, session }: { slot: GameSlot; session: Session }): VNode {
  const t = words.value;
  const { state } = session;
  const [page, setPage] = useState<'settings' | 'help'>();
  if (page === 'settings') return <SettingsMenu onBack={() => setPage(undefined)} />;
  if (page === 'help') return <HelpMenu onBack={() => setPage(undefined)} />;

  const resume = (): void => session.resume(performance.now());
  async function askToRestart(): Promise<void> {
    const text = t.saved.keepQuestion(slot.saved ? describeGame(slot.saved) : '');
    const choices = { keep: t.saved.keep, discard: t.saved.discard };
    const choice = await ask({ title: t.end.restart, text, choices });
    // If another tab has played on meanwhile, the question was about an older game.
    if (choice === 'discard' && slot.state.value === state) slot.replace(restart(state));
    else if (choice) slot.startAnother(restart(state));
  }

  return (
    <Panel
      title={t.end.paused}
      onBack={resume}
      startsLocked={performance.now() - session.lastButtonMs < QUIET_MS}
    >
      <div class="bomb-actions">
        <Button primary data-default onClick={resume}>
          {t.end.resume}
        </Button>
        <Button onClick={() => setPage('settings')}>{t.start.settings}</Button>
        <Button onClick={() => setPage('help')}>{t.start.help}</Button>
        <Button onClick={askToRestart}>{t.end.restart}</Button>
        <Exits state={state} />
      </div>
    </Panel>
  );
}

/** The end of a level, of the whole Adventure, or of a classic game on the player's own map. */
export function LevelPanel({ slot }: { slot: GameSlot }): VNode {
  const state = slot.state.value;
  const t = words.value;
  const { match } = state;
  const view = state.game.view();
  const isWon = view.status === 'won';
  const outcome = isWon ? 'won' : 'lost';
  const next = nextGame(state);
  const campaign = isCampaign(match) ? match : undefined;
  const isAdventure = match.kind === 'adventure';
  const isEnding = isAdventure && isWon && !next;
  const startAt = isAdventure ? startAdventureAt : startAtLevel;
  const runs = campaign && !campaign.practice ? scoresOf(campaign.kind, teamOf(campaign)) : [];
  const place = runs.findIndex((run) => run.startedAt === campaign?.startedAt) + 1;
  const retry = campaign && !isWon && view.level > 1 && (
    <Button
      primary={isAdventure}
      data-default
      onClick={() => slot.startAnother(startAt(teamOf(campaign), view.level))}
    >
      {t.end.retry(isAdventure ? stageName(view.level) : view.level)}
    </Button>
  );
  // The campaign is played for a score, but the Adventure to reach its end.
  const leadsWithRetry = isAdventure && !!retry;

  return (
    <Panel title={isEnding ? t.adventure.end : t.end[outcome]} kind={outcome} startsLocked>
      {isEnding && <Ending />}
      <div class="bomb-result">
        {view.players.map(({ lives }, seat) => (
          <PlayerSprite key={seat} seat={seat} pose={lives > 0 ? 'win' : 'out'} size={72} />
        ))}
        <p>
          <b>{t.end.score(teamScore(view))}</b>
          {place > 0 && <span>{place === 1 ? t.end.best : t.end.place(place)}</span>}
        </p>
      </div>
      <div class="bomb-actions">
        {next && (
          <Button primary data-default onClick={() => slot.replace(next)}>
            {t.end.nextLevel}
          </Button>
        )}
        {leadsWithRetry && retry}
        <Button
          primary={!next && !leadsWithRetry}
          data-default
          onClick={() => slot.startAnother(restart(state))}
        >
          {t.end.restart}
        </Button>
        {!leadsWithRetry && retry}
        <Exits state={state} />
      </div>
      <Replays state={state} />
    </Panel>
  );
}

function Ending(): VNode {
  const t = words.value;
  return (
    <>
      <div class="bomb-ending">
        {(Object.keys(BOSSES) as BossKind[]).map((kind) => (
          <Sprite key={kind} name={`boss-${kind}`} size={48} alt={t.bosses[kind].name} />
        ))}
      </div>
      <p class="bomb-epilogue">{t.adventure.epilogue}</p>
    </>
  );
}

/** The scoreboard after a round. */
export function RoundPanel({ slot, battle }: { slot: GameSlot; battle: Battle }): VNode {
  const state = slot.state.value;
  const t = words.value;
  const view = state.game.view();
  const next = nextGame(state);

  return (
    <Panel title={describeRound(battle, view)} kind={next ? undefined : 'won'} startsLocked>
      <Scoreboard battle={battle} view={view} />
      <div class="bomb-actions">
        <Button primary data-default onClick={() => slot.replace(next ?? restart(state))}>
          {next ? t.end.nextRound : t.end.rematch}
        </Button>
        <Exits state={state} />
      </div>
      <Replays state={state} />
    </Panel>
  );
}

/** A row for each player, or for each team. */
function Scoreboard({ battle, view }: { battle: Battle; view: BombermanView }): VNode {
  const t = words.value;
  const wins = winsOf(battle, view);
  const sides = sidesOf(
    battle.seats,
    view.players.map(({ team }) => team),
  );
  const isLong = sides.length > 4;
  const rows = sides.map((members) => {
    const [seat = 0] = members;
    const team = view.players[seat]?.team;
    const hasWon = winnersOf(view).includes(seat);
    const pose = hasWon ? 'win' : undefined;
    return (
      <tr key={seat} data-highlight={hasWon}>
        <th scope="row">
          {team === undefined ? (
            <span class="bomb-entry">
              <PlayerSprite seat={seat} pose={pose} size={isLong ? 24 : 48} />
              {t.players[seat]} <small>{t.seats[battle.seats[seat] ?? 'empty']}</small>
            </span>
          ) : (
            <span class="bomb-entry">
              <TeamBadge team={team} size={36} alt="" />
              {t.teamNames[team]}
              <span role="img" aria-label={members.map((one) => t.players[one]).join(', ')}>
                {members.map((one) => (
                  <PlayerSprite key={one} seat={one} pose={pose} size={24} />
                ))}
              </span>
            </span>
          )}
        </th>
        <td>
          <Trophies wins={wins[seat] ?? 0} firstTo={battle.firstTo} size={isLong ? 16 : 32} />
        </td>
      </tr>
    );
  });
  return (
    <table class="bomb-table bomb-scoreboard" data-long={isLong}>
      <caption>{t.end.standing(battle.round, battle.firstTo)}</caption>
      <tbody>{rows}</tbody>
    </table>
  );
}

function Exits({ state }: { state: MatchState }): VNode {
  const t = words.value;
  const isOwnMap = state.game.config.map !== undefined && state.match.kind !== 'adventure';
  return (
    <>
      {isOwnMap && <Button onClick={() => goTo('editor')}>{t.end.editor}</Button>}
      {!isOwnMap && state.match.kind === 'battle' && (
        <Button onClick={() => goTo('battle')}>{t.end.lobby}</Button>
      )}
      {state.match.kind === 'adventure' && (
        <Button onClick={() => goTo(state.match.seats.length > 1 ? 'adventure/coop' : 'adventure')}>
          {t.start.levels}
        </Button>
      )}
      <Button onClick={() => goTo('')}>{t.end.menu}</Button>
    </>
  );
}

function Replays({ state }: { state: MatchState }): VNode {
  return (
    <div class="bomb-replays">
      <ReplayButtons replay={() => replayOf(state)} />
    </div>
  );
}
