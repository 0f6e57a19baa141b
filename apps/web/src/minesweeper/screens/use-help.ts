import type { MinesweeperView } from '@games/minesweeper-core';
import { useMemo, useState } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import { announce } from '../../shell/notices.ts';
import type { Orientation } from '../board/orientation.ts';
import type { Scene } from '../board/scene.ts';
import { type Advice, captionOf } from '../coach/advice.ts';
import { useHint, useLossReview, useOdds } from '../coach/use-coach.ts';
import { isOver, type Session } from '../play/session.ts';
import { words } from '../words/index.ts';

export interface Help {
  readonly advice: Advice | undefined;
  /** Empty while the coach has nothing to say. */
  readonly caption: string;
  readonly probabilities: Scene['probabilities'];
  readonly oddsShown: boolean;
  hint(): void;
  toggleOdds(): void;
  undo(): void;
}

/** The coach's part in a game. A hint lasts until the next move, and the odds until the next game. */
export function useHelp(session: Session, orientation: Orientation): Help {
  const t = useLive(words);
  const { view, paused } = session.get();
  const [hintFor, setHintFor] = useState<MinesweeperView>();
  const [oddsFor, setOddsFor] = useState<Session>();
  const oddsShown = oddsFor === session;
  const playing = view.status === 'playing';

  const hint = useHint(playing && hintFor === view ? view : undefined, orientation);
  const review = useLossReview(session, orientation);
  const odds = useOdds(playing && oddsShown ? view : undefined);
  const tooEarly = useMemo(() => ({ text: t.coach.anyCell, markers: [] }), [t]);
  const early = view.status === 'ready' && hintFor === view && !session.start;
  const advice = early ? tooEarly : (hint ?? review);
  const available = !paused && !isOver(view);

  return {
    advice,
    caption: captionOf(advice, odds, t),
    probabilities: odds?.probabilities,
    oddsShown,
    hint() {
      if (!available) return;
      if (playing) session.noteHelp();
      if (hint) announce(hint.text);
      setHintFor(view);
    },
    toggleOdds() {
      if (!available) return;
      session.noteHelp();
      setOddsFor(oddsShown ? undefined : session);
    },
    undo() {
      if (session.undo()) announce(t.said.undone);
    },
  };
}
