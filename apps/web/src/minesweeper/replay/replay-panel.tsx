import { definition, type MinesweeperTypes, openReplay } from '@games/minesweeper-core';
import type { Guess } from '@games/minesweeper-core/solver';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import type { Playback } from '../../shell/replay/playback.ts';
import { Button, Checkbox, Facts, Group } from '../../shell/ui/index.ts';
import { percentOf } from '../board/tiles.ts';
import { useOrientation } from '../board/use-orientation.ts';
import type { Cell } from '../cell.ts';
import { captionOf, reviewGuess } from '../coach/advice.ts';
import { useHint, useOdds } from '../coach/use-coach.ts';
import { useSolver } from '../coach/use-solver.ts';
import { showFailure } from '../failure.ts';
import { beginOrResume } from '../play/current.ts';
import { isOver } from '../play/session.ts';
import { dealShared } from '../play/shared-board.ts';
import { goTo } from '../routes.ts';
import { GameStats } from '../screens/game-stats.tsx';
import { formatTime } from '../words/format.ts';
import { words } from '../words/index.ts';
import { overlay } from './overlay.ts';
import { useStep } from './use-step.ts';
import './replay.css';

type Props = { playback: Playback<MinesweeperTypes> };

/** A name from a file can be of any length. */
const MOST_NAME_LETTERS = 80;
const MOST_GUESSES = 200;

export function ReplayPanel({ playback }: Props): VNode {
  const t = useLive(words);
  const { view } = useStep(playback);
  const credits = (['player', 'program'] as const).flatMap((key) => {
    const text = playback.meta[key];
    return typeof text === 'string' && text
      ? [[t.replay[key], text.slice(0, MOST_NAME_LETTERS)]]
      : [];
  });
  const counters = [
    [t.game.opened, `${view.revealed}/${view.width * view.height - view.mines}`],
    [t.game.minesLeft, `${view.minesLeft}/${view.mines}`],
  ];
  return (
    <div class="mines-replay-panel">
      {typeof playback.meta.warning === 'string' && <p>{t.replay.differs}</p>}
      <Coach playback={playback} />
      <Facts facts={[...credits, ...counters]} />
      {isOver(view) && <GameStats view={view} />}
      <Button onClick={() => playBoardOf(playback)}>{t.replay.play}</Button>
    </div>
  );
}

function Coach({ playback }: Props): VNode {
  const t = useLive(words);
  const { view, position, playing } = useStep(playback);
  const orientation = useOrientation(view, 'watch');
  const [oddsShown, setOddsShown] = useState(false);
  const [hintsShown, setHintsShown] = useState(false);
  const underWay = view.status === 'playing';

  // Notes from a file can be nested too deeply to be sent to a worker.
  const replay = useMemo(() => ({ ...playback.replay, meta: {} }), [playback]);
  const guesses = useSolver('review', replay)?.output;
  const guess = playing
    ? undefined
    : guesses?.find(({ step, hit }) => (view.status === 'lost' ? hit : step === position));
  const review = useMemo(
    () => guess && reviewGuess(guess, { rows: view.rows, orientation, t }),
    [guess, view, orientation, t],
  );
  const hint = useHint(hintsShown && underWay && !playing ? view : undefined, orientation);
  const odds = useOdds(oddsShown && underWay ? view : undefined);
  const advice = hint ?? review;

  useLayoutEffect(() => {
    overlay.set({ markers: advice?.markers, probabilities: odds?.probabilities });
    return () => overlay.set({});
  }, [advice, odds]);

  const show = ({ step }: Guess): void => {
    playback.pause();
    playback.seek(step);
  };

  return (
    <Group label={t.replay.coach}>
      <div class="mines-coach-controls">
        {!!guesses?.length && (
          <ol class="mines-guesses" aria-label={t.replay.guesses}>
            {guesses.slice(0, MOST_GUESSES).map((listed) => (
              <li key={listed.step}>
                <Button pressed={listed === guess} onClick={() => show(listed)}>
                  {t.replay.guess(
                    formatTime(listed.timeMs, t),
                    percentOf(listed.risk),
                    !listed.safe,
                  )}
                </Button>
              </li>
            ))}
          </ol>
        )}
        <Checkbox label={t.game.odds} checked={oddsShown} onChange={setOddsShown} />
        <Checkbox label={t.game.hint} checked={hintsShown} onChange={setHintsShown} />
      </div>
      <p role="status">
        {captionOf(advice, odds, t) || (guesses?.length === 0 && t.replay.noGuesses)}
      </p>
    </Group>
  );
}

function playBoardOf({ replay, config }: Props['playback']): void {
  try {
    beginOrResume(dealShared(config, firstOpened(replay)));
    goTo('play');
  } catch (error) {
    showFailure(error);
  }
}

/** Where the player began. A seed gives the same mines only from there. */
function firstOpened(replay: unknown): Cell | undefined {
  const viewer = openReplay(definition, replay);
  for (let events = viewer.next(); events; events = viewer.next()) {
    const [event] = events;
    if (event?.type === 'opened') return event.cells[0];
  }
  return undefined;
}
