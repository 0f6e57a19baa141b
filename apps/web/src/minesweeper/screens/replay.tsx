// Minesweeper's parts of the replay viewer: the board, and the panel with the coach beside it.

import type { MinesweeperEvent, MinesweeperTypes } from '@games/minesweeper-core';
import type { Guess } from '@games/minesweeper-core/solver';
import { computed, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { namesOf } from '../../shell/replay/labels.ts';
import type { Playback } from '../../shell/replay/playback.ts';
import { Button, Checkbox, Facts, Group } from '../../shell/ui/index.ts';
import { captionOf, hasPlacementRule, isEstimate, reviewGuess } from '../coach/advice.ts';
import { solve, useSolver } from '../coach/solver.ts';
import { useHint } from '../coach/use-coach.ts';
import { analyseView, openWatchedBoard } from '../open.ts';
import { isOver } from '../play/session.ts';
import { goTo } from '../routes.ts';
import { markWatched } from '../saves/practised.ts';
import { useContrast } from '../saves/settings.ts';
import { Board } from '../scene/board.tsx';
import { useOrientation } from '../scene/orientation.ts';
import type { Marker, Scene } from '../scene/scene.ts';
import { percentOf } from '../scene/tiles.ts';
import { showExportDialog } from '../sharing/dialogs.tsx';
import { formatTime, nameDaily, showFailure, words } from '../words/index.ts';
import { GameStats, MissedLesson } from './result.tsx';
import './replay.css';

type Props = { playback: Playback<MinesweeperTypes> };
type Frame = Props['playback']['frame']['value'];

/** A name from a file can be of any length. */
const MAX_NAME_LENGTH = 80;
const MAX_GUESSES = 200;

/** What the panel's coach draws on the board. */
const overlay = signal<Pick<Scene, 'markers' | 'probabilities'>>({});

export function ReplayBoard({ playback }: Props): VNode {
  const { view, events } = useStep(playback);
  const { markers, probabilities } = overlay.value;
  const orientation = useOrientation(view, 'watch');
  useContrast();
  const scene = useMemo(
    () => ({
      rows: view.rows,
      finalRows: view.finalRows,
      probabilities: view.finalRows ? undefined : probabilities,
      markers: markers ?? pointAt(events.at(-1)),
    }),
    [view, events, markers, probabilities],
  );
  return (
    <Board
      key={`${view.width}×${view.height}`}
      scene={scene}
      orientation={orientation}
      mode="watch"
    />
  );
}

/** Frames the cell where the last move took effect, so that the eye can follow the player. */
function pointAt(event: MinesweeperEvent | undefined): Marker[] {
  const cell = event?.type === 'opened' ? event.cells[0] : event?.type === 'marked' && event;
  return cell ? [{ cell, highlight: 'pointer' }] : [];
}

export function ReplayPanel({ playback }: Props): VNode {
  const t = words.value;
  const { view } = useStep(playback);
  useLayoutEffect(() => {
    if (isOver(view)) markWatched(playback.config, view);
  }, [playback, view]);
  const credits = (['player', 'program'] as const).flatMap((key) => {
    const text = playback.meta[key] ?? (key === 'player' && namesOf(playback.meta)[0]);
    return typeof text === 'string' && text
      ? [[t.replay[key], text.slice(0, MAX_NAME_LENGTH)]]
      : [];
  });
  const daily = playback.meta.board === 'daily' && nameDaily(playback.config.seed, t);
  const counters = [
    [t.game.opened, `${view.revealed}/${view.width * view.height - view.mines}`],
    [t.game.minesLeft, `${view.minesLeft}/${view.mines}`],
  ];
  return (
    <div class="mines-replay-panel">
      {typeof playback.meta.warning === 'string' && <p>{t.replay.differs}</p>}
      {daily && <p>{daily}</p>}
      <Coach playback={playback} />
      <Facts facts={[...credits, ...counters]} />
      {isOver(view) && <GameStats view={view} />}
      <div class="row">
        <Button onClick={() => playBoardOf(playback)}>{t.replay.play}</Button>
        <Button onClick={() => analyseView(view)}>{t.game.analyse}</Button>
        {(playback.config.layout || isOver(view)) && (
          <Button onClick={() => showExportDialog(playback.replay)}>{t.end.exportBoard}</Button>
        )}
      </div>
    </div>
  );
}

function Coach({ playback }: Props): VNode {
  const t = words.value;
  const { view, position, playing } = useStep(playback);
  const orientation = useOrientation(view, 'watch');
  const [oddsShown, setOddsShown] = useState(false);
  const [hintsShown, setHintsShown] = useState(false);
  const underWay = view.status === 'playing';
  const { board, start } = playback.meta;
  const isNonUniform = hasPlacementRule(
    playback.config,
    board === 'no-guess' || board === 'daily' || !!start,
  );
  const context = useMemo(
    () => ({ rows: view.rows, orientation, isNonUniform, t }),
    [view, orientation, isNonUniform, t],
  );

  const guesses = useSolver('review', playback.replay)?.output;
  const guess = playing
    ? undefined
    : guesses?.find(({ step, hit }) => (view.status === 'lost' ? hit : step === position));
  const review = useMemo(() => guess && reviewGuess(guess, context), [guess, context]);
  const onFailure = (error: unknown): void => {
    setHintsShown(false);
    setOddsShown(false);
    showFailure(error);
  };
  const hint = useHint(hintsShown && underWay && !playing ? view : undefined, context, onFailure);
  const odds = useSolver('analyze', oddsShown && underWay ? view : undefined, onFailure)?.output;
  const advice = hint ?? review;

  useLayoutEffect(() => {
    overlay.value = { markers: advice?.markers, probabilities: odds?.probabilities };
    return () => {
      overlay.value = {};
    };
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
            {guesses.slice(0, MAX_GUESSES).map((listed) => (
              <li key={listed.step}>
                <Button pressed={listed === guess} onClick={() => show(listed)}>
                  {t.replay.guess(
                    formatTime(listed.timeMs, t),
                    `${isEstimate(listed, context) ? `${t.replay.about} ` : ''}${percentOf(listed.risk)}`,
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
        {captionOf(advice, odds, context) || (guesses?.length === 0 && t.replay.noGuesses)}
      </p>
      {guess?.safe && <MissedLesson replay={playback.replay} guess={guess} />}
    </Group>
  );
}

function playBoardOf({ replay, config }: Props['playback']): void {
  solve('firstOpenedCell', replay)
    .then((start) => goTo(openWatchedBoard(config, start)))
    .catch(showFailure);
}

/** A playback's frame, which changes only with a move or a pause, and not as time passes. */
function useStep(playback: Props['playback']): Frame {
  return useMemo(() => {
    let step = playback.frame.peek();
    return computed(() => {
      const frame = playback.frame.value;
      if (frame.position !== step.position || frame.playing !== step.playing) step = frame;
      return step;
    });
  }, [playback]).value;
}
