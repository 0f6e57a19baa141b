import type { VNode } from 'preact';
import { formatDate } from '../../shell/language.ts';
import { useLive } from '../../shell/live.ts';
import { highScores, TEAMS, type Team } from '../saves/records.ts';
import { words } from '../words/index.ts';
import { BackButton, Panel } from './panel.tsx';

export function ScoresMenu({ onBack }: { onBack(): void }): VNode {
  const t = useLive(words);
  return (
    <Panel title={t.start.scores} kind="wide" onBack={onBack}>
      <div class="bomb-columns">
        {TEAMS.map((team) => (
          <ScoreTable key={team} team={team} />
        ))}
      </div>
      <div class="bomb-footer">
        <BackButton onClick={onBack} />
      </div>
    </Panel>
  );
}

function ScoreTable({ team }: { team: Team }): VNode {
  const t = useLive(words);
  const runs = useLive(highScores)[team];
  return (
    <table class="bomb-table">
      <caption>{t.teams[team]}</caption>
      <thead>
        <tr>
          <th>{t.scores.place}</th>
          <th>{t.game.score}</th>
          <th>{t.game.level}</th>
          <th>{t.scores.date}</th>
        </tr>
      </thead>
      <tbody>
        {runs.map(({ startedAt, score, level }, index) => (
          <tr key={startedAt} data-highlight={index === 0}>
            <td>{index + 1}</td>
            <td>{score}</td>
            <td>{level}</td>
            <td>{formatDate(startedAt)}</td>
          </tr>
        ))}
        {runs.length === 0 && (
          <tr>
            <td colSpan={4}>{t.scores.empty}</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
