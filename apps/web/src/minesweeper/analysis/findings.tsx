// The panel that says what the solver found: its advice, its figures and the best guesses.

import type { Conflict, RankedGuess } from '@games/minesweeper-core/solver';
import type { VNode } from 'preact';
import { formatNumber } from '../../shell/i18n/language.ts';
import { Button, Facts } from '../../shell/ui/index.ts';
import type { Cell } from '../cell.ts';
import { words as gameWords } from '../words/index.ts';
import { formatChance } from './describe-study.ts';
import { withMines } from './draft.ts';
import { positionStore } from './store.ts';
import type { Findings } from './study.ts';
import type { StudyState } from './use-study.ts';
import { words } from './words.ts';

const UNKNOWN = '–';
/** A larger count is rounded, and tells a player nothing. */
const MAX_LAYOUTS_SHOWN = 1_000_000;

interface FindingsProps {
  state: StudyState;
  verdict: string | undefined;
  onShow(cell: Cell): void;
}

export function FindingsPanel({ state, verdict, onShow }: FindingsProps): VNode {
  const t = words.value;
  const { study, stage } = state;
  return (
    <section class="analysis-findings" aria-label={t.findings} data-stage={stage}>
      <p role="status" aria-busy={stage === 'counting'}>
        {verdict}
      </p>
      {study && 'conflict' in study && (
        <ConflictActions conflict={study.conflict} onShow={onShow} />
      )}
      {study && 'analysis' in study && <Figures findings={study} onShow={onShow} />}
      {stage !== 'done' && (
        <div class="row analysis-stage">
          {t.stages[stage]}
          <Button onClick={stage === 'stopped' ? state.restart : state.stop}>
            {stage === 'stopped' ? t.restart : t.stop}
          </Button>
        </div>
      )}
    </section>
  );
}

function ConflictActions(props: { conflict: Conflict; onShow(cell: Cell): void }): VNode {
  const t = words.value;
  const store = positionStore();
  const { numbers, nearestMines } = props.conflict;
  const first = numbers[0]?.[0];
  return (
    <div class="row">
      {first && <Button onClick={() => props.onShow(first)}>{t.show}</Button>}
      {nearestMines !== null && (
        <Button onClick={() => store.change(withMines(store.draft, nearestMines))}>
          {t.useTotal(nearestMines)}
        </Button>
      )}
    </div>
  );
}

function Figures({ findings, onShow }: { findings: Findings; onShow(cell: Cell): void }): VNode {
  const t = words.value;
  const { safe, mines } = findings.analysis;
  const { guesses, winChance, layouts } = findings.ranking;
  const target = findings.hints.at(-1)?.safe[0];
  const facts = [
    [t.safeCells, `${safe.length}`],
    [t.knownMines, `${mines.length}`],
    ...(layouts && layouts <= MAX_LAYOUTS_SHOWN ? [[t.layouts, formatNumber(layouts)]] : []),
    ...(winChance === null ? [] : [[t.winChance, formatChance(winChance)]]),
  ];
  return (
    <>
      {guesses.length > 0 && <GuessTable guesses={guesses} onShow={onShow} />}
      {target && (
        <div class="row">
          <Button onClick={() => onShow(target)}>{t.show}</Button>
        </div>
      )}
      <Facts facts={facts} />
    </>
  );
}

function GuessTable(props: { guesses: readonly RankedGuess[]; onShow(cell: Cell): void }): VNode {
  const t = words.value;
  const { guesses } = props;
  const showsWins = guesses.some(({ winChance }) => winChance !== null);
  const format = (chance: number | null): string =>
    chance === null ? UNKNOWN : formatChance(chance);
  return (
    <>
      <table class="analysis-guesses" aria-label={t.guesses}>
        <thead>
          <tr>
            <th scope="col">{t.cell}</th>
            <th scope="col">{t.safety}</th>
            <th scope="col">{t.progress}</th>
            {showsWins && <th scope="col">{t.win}</th>}
          </tr>
        </thead>
        <tbody>
          {guesses.map(({ x, y, safety, progress, winChance }) => (
            <tr key={`${x} ${y}`}>
              <th scope="row">
                <Button
                  title={gameWords.value.cell.place({ x, y })}
                  onClick={() => props.onShow({ x, y })}
                >
                  {t.shortPlace(y + 1, x + 1)}
                </Button>
              </th>
              <td>{format(safety)}</td>
              <td>{format(progress)}</td>
              {showsWins && <td>{format(winChance)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <small>{t.progressMeans}</small>
    </>
  );
}
