import type { MinesweeperView } from '@games/minesweeper-core';
import { useMemo } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import type { Orientation } from '../board/orientation.ts';
import type { Session } from '../play/session.ts';
import { words } from '../words/index.ts';
import { type Advice, explainDeduction, reviewGuess, suggestGuess } from './advice.ts';
import type { Output } from './jobs.ts';
import { useSolver } from './use-solver.ts';

/** The simplest next step from `view`, or else the best guess; nothing until the solver answers. */
export function useHint(
  view: MinesweeperView | undefined,
  orientation: Orientation,
): Advice | undefined {
  const t = useLive(words);
  const explained = useSolver('explain', view);
  const deduction = explained?.input === view ? explained?.output : undefined;
  const analysed = useSolver('analyze', deduction === null ? view : undefined);
  return useMemo(() => {
    if (!view) return undefined;
    const audience = { rows: view.rows, orientation, t };
    if (deduction) return explainDeduction(deduction, audience);
    return analysed?.input === view ? suggestGuess(analysed.output, audience) : undefined;
  }, [view, deduction, analysed, orientation, t]);
}

/** The last move's answer stays until the next one comes, so that the overlay does not flicker. */
export function useOdds(view: MinesweeperView | undefined): Output<'analyze'> | undefined {
  return useSolver('analyze', view)?.output;
}

/** Why the game was lost; nothing while it is not. */
export function useLossReview(session: Session, orientation: Orientation): Advice | undefined {
  const t = useLive(words);
  const { view } = session.get();
  const lost = view.status === 'lost' ? view : undefined;
  const replay = useMemo(() => lost && session.toReplay(), [session, lost]);
  const reviewed = useSolver('review', replay);
  return useMemo(() => {
    if (!lost || !reviewed || reviewed.input !== replay) return undefined;
    const fatal = reviewed.output.find((guess) => guess.hit);
    if (!fatal) return { text: t.coach.firstClickLoss, markers: [] };
    return reviewGuess(fatal, { rows: lost.rows, orientation, t });
  }, [lost, replay, reviewed, orientation, t]);
}
