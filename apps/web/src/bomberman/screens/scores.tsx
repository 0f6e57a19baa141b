import type { VNode } from 'preact';
import { formatDate } from '../../shell/i18n/language.ts';
import { stageName } from '../play/adventure.ts';
import type { Campaign } from '../play/match.ts';
import { scoresOf, TEAMS, type Team } from '../saves/records.ts';
import { words } from '../words/index.ts';
import { BackButton, Panel } from './panel.tsx';

const SHOWN = 10;
const KINDS = ['campaign', 'adventure'] as const;

export function ScoresMenu({ onBack }: { onBack(): void }): VNode {
  const t = words.value;
  return (
    <Panel title={t.start.scores} kind="wide" onBack={onBack}>
      <div class="bomb-columns">
        {KINDS.flatMap((kind) =>
          TEAMS.map((team) => <ScoreTable key={kind + team} kind={kind} team={team} />),
        )}
      </div>
      <div class="bomb-footer">
        <BackButton onClick={onBack} />
      </div>
    </Panel>
  );
}

function ScoreTable({ kind, team }: { kind: Campaign['kind']; team: Team }): VNode {
  const t = words.value;
  const runs = scoresOf(kind, team).slice(0, SHOWN);
  return (
    <table class="bomb-table">
      <caption>
        {t.saved.categories[kind]} · {t.teams[team]}
      </caption>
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
            <td>{kind === 'adventure' ? stageName(level) : level}</td>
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
