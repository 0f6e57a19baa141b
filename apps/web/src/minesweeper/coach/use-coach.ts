// Hooks that ask the solver for hints, odds and the review of a loss, and put them into words.

import type { MinesweeperView } from '@games/minesweeper-core';
import type { Guess } from '@games/minesweeper-core/solver';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { announce } from '../../shell/notices.ts';
import type { Session } from '../play/session.ts';
import type { Orientation } from '../scene/orientation.ts';
import type { Scene } from '../scene/scene.ts';
import { describeFailure, words } from '../words/index.ts';
import {
  type Advice,
  type AdviceContext,
  captionOf,
  explainDeduction,
  hasPlacementRule,
  reviewGuess,
  suggestGuess,
} from './advice.ts';
import { useSolver } from './solver.ts';

export interface ReviewedGuess {
  readonly replay: unknown;
  readonly guess: Guess;
}

export interface Coach {
  /** The guess that lost the game, if a cell was safe at the time. */
  readonly needless: ReviewedGuess | undefined;
  readonly advice: Advice | undefined;
  /** Empty while the coach has nothing to say. */
  readonly caption: string;
  readonly probabilities: Scene['probabilities'];
  readonly oddsShown: boolean;
  hint(): void;
  toggleOdds(): void;
}

/** The coach in a game. A hint lasts until the next move, and the odds until the next game. */
export function useCoach(session: Session, orientation: Orientation): Coach {
  const t = words.value;
  const { paused } = session.phase.value;
  const [hintFor, setHintFor] = useState<MinesweeperView>();
  const [oddsFor, setOddsFor] = useState<Session>();
  const [message, setMessage] = useState<{ view: MinesweeperView; text: string }>();
  const oddsShown = oddsFor === session;
  // Moves matter to the coach only while it shows something.
  const latestView = (): MinesweeperView => session.state.peek().view;
  const isShowing = oddsShown || [hintFor, message?.view].includes(latestView());
  const view = isShowing ? session.state.value.view : latestView();
  const playing = view.status === 'playing';
  const isNonUniform = hasPlacementRule(session.game.config, session.start !== undefined);
  const context = useMemo(
    () => ({ rows: view.rows, orientation, isNonUniform, t }),
    [view, orientation, isNonUniform, t],
  );

  // A request that fails is dropped, so that its button asks again. A notice would cover the button.
  const onFailure = (error: unknown): void => {
    setHintFor(undefined);
    setOddsFor(undefined);
    setMessage({ view: latestView(), text: describeFailure(error) });
  };
  const hint = useHint(playing && hintFor === view ? view : undefined, context, onFailure);
  const odds = useSolver('analyze', playing && oddsShown ? view : undefined, onFailure)?.output;
  const review = useLossReview(session, context);
  const isHelping = !paused && (hint !== undefined || odds !== undefined);
  const advice = hint ?? review;

  useLayoutEffect(() => {
    if (isHelping) session.markHelped();
  }, [session, isHelping]);

  /** Before the first click there is no help to give, so asking must not make the game practice. */
  function canHelp(): boolean {
    const isTooEarly = view.status === 'ready' && !session.start;
    setMessage(isTooEarly ? { view: latestView(), text: t.coach.anyCell } : undefined);
    return playing && !paused;
  }

  return {
    advice,
    needless: review?.needless,
    caption: message?.view === view ? message.text : captionOf(advice, odds, context),
    probabilities: odds?.probabilities,
    oddsShown,
    hint() {
      if (!canHelp()) return;
      if (hint) announce(hint.text);
      setHintFor(latestView());
    },
    toggleOdds() {
      if (canHelp()) setOddsFor(oddsShown ? undefined : session);
    },
  };
}

/** The simplest next deduction from `view`, or else the best guess, once the solver has it. */
export function useHint(
  view: MinesweeperView | undefined,
  context: AdviceContext,
  onFailure: (error: unknown) => void,
): Advice | undefined {
  const explained = useSolver('explain', view, onFailure);
  const deduction = explained?.input === view ? explained?.output : undefined;
  const analysed = useSolver('analyze', deduction === null ? view : undefined, onFailure);
  return useMemo(() => {
    if (deduction) return explainDeduction(deduction, context);
    return view && analysed?.input === view ? suggestGuess(analysed.output, context) : undefined;
  }, [view, deduction, analysed, context]);
}

/** Why the game was lost, if it was. */
function useLossReview(
  session: Session,
  context: AdviceContext,
): (Advice & { needless?: ReviewedGuess }) | undefined {
  const { status, finalView } = session.phase.value;
  const lost = status === 'lost' ? finalView : undefined;
  const replay = useMemo(() => lost && session.toReplay(), [session, lost]);
  const reviewed = useSolver('review', replay);
  return useMemo(() => {
    if (!reviewed || reviewed.input !== replay) return undefined;
    const fatal = reviewed.output.find((guess) => guess.hit);
    return fatal
      ? {
          ...reviewGuess(fatal, context),
          needless: fatal.safe ? { replay, guess: fatal } : undefined,
        }
      : { text: context.t.coach.firstClickLoss, markers: [] };
  }, [replay, reviewed, context]);
}
