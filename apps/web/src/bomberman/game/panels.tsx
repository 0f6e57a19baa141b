import type { BombermanView } from '@games/bomberman-core';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import { ReplayButtons } from '../../shell/replay/actions.tsx';
import { Button } from '../../shell/ui/index.ts';
import { HelpMenu } from '../menus/help.tsx';
import { Panel } from '../menus/panel.tsx';
import { SettingsMenu } from '../menus/settings.tsx';
import {
  type Battle,
  championOf,
  type Play,
  proceed,
  restart,
  teamScore,
  winsOf,
} from '../play/match.ts';
import { goTo } from '../routes.ts';
import { replayOf } from '../saves/games.ts';
import { highScores, startAtLevel, teamOf } from '../saves/records.ts';
import { words } from '../words/index.ts';
import { PlayerSprite, Trophies } from './badges.tsx';

interface PanelProps {
  play: Play;
  onPlay(play: Play): void;
}

export function PausePanel({ play, onPlay, onResume }: PanelProps & { onResume(): void }): VNode {
  const t = useLive(words);
  const [page, setPage] = useState<'settings' | 'help'>();
  if (page === 'settings') return <SettingsMenu onBack={() => setPage(undefined)} />;
  if (page === 'help') return <HelpMenu onBack={() => setPage(undefined)} />;
  return (
    <Panel title={t.end.paused} onBack={onResume}>
      <div class="bomb-actions">
        <Button primary data-default onClick={onResume}>
          {t.end.resume}
        </Button>
        <Button onClick={() => setPage('settings')}>{t.start.settings}</Button>
        <Button onClick={() => setPage('help')}>{t.start.help}</Button>
        <Button onClick={() => onPlay(restart(play))}>{t.end.restart}</Button>
        <Exits play={play} />
      </div>
    </Panel>
  );
}

/** The end of a campaign level, or of a classic game on the player's own map. */
export function LevelPanel({ play, onPlay }: PanelProps): VNode {
  const t = useLive(words);
  const scores = useLive(highScores);
  const { match } = play;
  const view = play.game.view();
  const isWon = view.status === 'won';
  const next = proceed(play);
  const campaign = match.kind === 'campaign' ? match : undefined;
  const runs = campaign && !campaign.practice ? scores[teamOf(campaign)] : [];
  const place = runs.findIndex((run) => run.startedAt === campaign?.startedAt) + 1;

  return (
    <Panel title={isWon ? t.end.won : t.end.lost} kind={isWon ? 'won' : 'lost'}>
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
          <Button primary data-default onClick={() => onPlay(next)}>
            {t.end.nextLevel}
          </Button>
        )}
        <Button primary={!next} data-default onClick={() => onPlay(restart(play))}>
          {t.end.restart}
        </Button>
        {campaign && !isWon && view.level > 1 && (
          <Button onClick={() => onPlay(startAtLevel(teamOf(campaign), view.level))}>
            {t.end.retry(view.level)}
          </Button>
        )}
        <Exits play={play} />
      </div>
      <Replays play={play} />
    </Panel>
  );
}

/** The scoreboard after a round. */
export function RoundPanel({ play, battle, onPlay }: PanelProps & { battle: Battle }): VNode {
  const t = useLive(words);
  const view = play.game.view();
  const next = proceed(play);
  const winner = view.winner === null ? undefined : t.players[view.winner];
  const announce = championOf(battle, view) === undefined ? t.end.roundWon : t.end.matchWon;

  return (
    <Panel title={winner ? announce(winner) : t.end.draw} kind={next ? undefined : 'won'}>
      <Scoreboard battle={battle} view={view} />
      <div class="bomb-actions">
        <Button primary data-default onClick={() => onPlay(next ?? restart(play))}>
          {next ? t.end.nextRound : t.end.rematch}
        </Button>
        <Exits play={play} />
      </div>
      <Replays play={play} />
    </Panel>
  );
}

function Scoreboard({ battle, view }: { battle: Battle; view: BombermanView }): VNode {
  const t = useLive(words);
  const wins = winsOf(battle, view);
  const rows = battle.seats.map((who, seat) =>
    who === 'empty' ? null : (
      <tr key={seat} data-highlight={seat === view.winner}>
        <th scope="row">
          <span class="bomb-entry">
            <PlayerSprite seat={seat} pose={seat === view.winner ? 'win' : undefined} />
            {t.players[seat]} <small>{t.seats[who]}</small>
          </span>
        </th>
        <td>
          <Trophies wins={wins[seat] ?? 0} firstTo={battle.firstTo} size={32} />
        </td>
      </tr>
    ),
  );
  return (
    <table class="bomb-table bomb-scoreboard">
      <caption>{t.end.standing(battle.round, battle.firstTo)}</caption>
      <tbody>{rows}</tbody>
    </table>
  );
}

function Exits({ play }: { play: Play }): VNode {
  const t = useLive(words);
  const isOwnMap = play.game.config.map !== undefined;
  return (
    <>
      {isOwnMap && <Button onClick={() => goTo('editor')}>{t.end.editor}</Button>}
      {!isOwnMap && play.match.kind === 'battle' && (
        <Button onClick={() => goTo('battle')}>{t.end.lobby}</Button>
      )}
      <Button onClick={() => goTo('')}>{t.end.menu}</Button>
    </>
  );
}

function Replays({ play }: { play: Play }): VNode {
  return (
    <div class="bomb-replays">
      <ReplayButtons replay={() => replayOf(play)} />
    </div>
  );
}
