// The game screen. When the game ends it becomes the end screen, with the result over the board.

import type { MinesweeperView } from '@games/minesweeper-core';
import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { whenPlayerLeaves } from '../../shell/attention.ts';
import { announce } from '../../shell/notices.ts';
import { shellOverlayOpen } from '../../shell/overlay.ts';
import { Button, GameWindow } from '../../shell/ui/index.ts';
import { explodedCells } from '../cell.ts';
import { loadSolver } from '../coach/solver.ts';
import { useCoach } from '../coach/use-coach.ts';
import { useGameKeys } from '../input/keyboard.ts';
import { givenUp, isOpenElsewhere, restart, suspend } from '../play/current.ts';
import { hasCurrentSettings } from '../play/new-game.ts';
import type { Session } from '../play/session.ts';
import { goTo } from '../routes.ts';
import type { BoardHandle } from '../scene/board.tsx';
import { useOrientation } from '../scene/orientation.ts';
import { formatTime, nameGame, words } from '../words/index.ts';
import { OpenedCounter } from './counters.tsx';
import { analyse, askAndRestart, GameToolbar, undo } from './game-toolbar.tsx';
import { Playfield } from './playfield.tsx';
import { describeRank, Result } from './result.tsx';
import { SettingsDialog } from './settings-dialog.tsx';

export function GameScreen({ session }: { session: Session }): VNode {
  const t = words.value;
  const { paused, hasClicks, finalView } = session.phase.value;
  const over = finalView !== undefined;
  const orientation = useOrientation(session.board, 'play');
  const coach = useCoach(session, orientation);
  const board = useRef<BoardHandle>(null);
  const resultPanel = useRef<HTMLElement>(null);
  const [settingsOpen, setSettingsOpen] = useState(false);
  // These two hold the final view that they apply to, so that the next game starts without them.
  const [studied, setStudied] = useState<MinesweeperView>();
  const [docked, setDocked] = useState<MinesweeperView>();
  const showsResult = over && studied !== finalView;

  const { advice, probabilities } = coach;
  const scene = useMemo(
    () =>
      computed(() => {
        const { view } = session.state.value;
        const { rows, finalRows } = view;
        const start = view.status === 'ready' ? session.start : undefined;
        return { rows, finalRows, probabilities, markers: advice?.markers, start };
      }),
    [session, probabilities, advice],
  );
  const subject = useMemo(() => nameGame(session.identity, t), [session, t]);

  const togglePause = (): void => session.togglePause();
  const study = (): void => {
    setStudied(finalView);
    board.current?.focus();
  };
  const openSettings = (): void => {
    session.setPaused(true);
    setSettingsOpen(true);
  };
  const closeSettings = (): void => {
    setSettingsOpen(false);
    if (!hasClicks && !hasCurrentSettings(session)) void restart(session);
  };

  // Pauses and saves whenever the player leaves the board: for a menu, a screen or another tab.
  useLayoutEffect(() => {
    loadSolver();
    const listeners = new AbortController();
    whenPlayerLeaves(suspend, listeners.signal);
    return () => {
      listeners.abort();
      suspend();
    };
  }, []);
  useGameKeys({
    f2: () => askAndRestart(session),
    p: togglePause,
    h: coach.hint,
    o: coach.toggleOdds,
    a: () => analyse(session),
    u: () => undo(session),
    escape: study,
  });
  useLayoutEffect(() => {
    if (!paused) board.current?.focus();
  }, [session, paused]);
  useLayoutEffect(() => {
    if (over) announce(describeEnd(session));
  }, [session, over]);
  // The result moves beside the board if it would cover the mine or a cell that the review names.
  useLayoutEffect(() => {
    const camera = board.current?.camera;
    if (finalView?.status !== 'lost' || !camera) return;
    const named = (advice?.markers ?? []).map(({ cell }) => cell);
    const cells = [...named, ...explodedCells(finalView.rows)];
    for (const cell of cells) camera.scrollIntoView(cell);
    const panel = resultPanel.current?.getBoundingClientRect();
    if (panel && cells.some((cell) => overlaps(camera.rectOf(cell), panel))) setDocked(finalView);
  }, [finalView, advice, docked, showsResult]);

  return (
    <GameWindow game="minesweeper" subject={subject} class="mines-game">
      <GameToolbar
        session={session}
        coach={coach}
        onSettings={openSettings}
        onZoom={(factor) => board.current?.camera?.zoomBy(factor)}
      >
        <OpenedCounter source={session} />
      </GameToolbar>
      <Playfield
        source={session}
        board={{ handle: board, scene, mode: 'play', orientation, concealed: paused }}
        takesMoves={!over && !paused}
        docked={showsResult && docked === finalView}
        note={!paused && (coach.caption || (!over && noteFor(session)))}
        actions={
          over && (
            <>
              <Button primary onClick={() => startAnother(session)}>
                {t.end.newGame}
              </Button>
              {studied === finalView && (
                <Button onClick={() => setStudied(undefined)}>{t.end.result}</Button>
              )}
            </>
          )
        }
      >
        {paused && <PausePanel onResume={togglePause} underDialog={settingsOpen} />}
        {showsResult && (
          <Result session={session} panel={resultPanel} needless={coach.needless} onStudy={study} />
        )}
      </Playfield>
      {settingsOpen && <SettingsDialog onClose={closeSettings} />}
    </GameWindow>
  );
}

/** Takes the focus from the hidden board, unless a menu or a dialog has it. */
function PausePanel(props: { onResume(): void; underDialog: boolean }): VNode {
  const t = words.value.game;
  const panel = useRef<HTMLElement>(null);
  const isCovered = props.underDialog || shellOverlayOpen.value;
  useLayoutEffect(() => {
    if (!isCovered) panel.current?.querySelector('button')?.focus();
  }, [props.underDialog]);
  return (
    <section class="mines-panel" ref={panel} aria-label={t.paused}>
      <h2>{t.paused}</h2>
      {isOpenElsewhere.value && <p>{t.openElsewhere}</p>}
      <Button primary onClick={props.onResume}>
        {t.resume}
      </Button>
    </section>
  );
}

/** The text under the board while the coach is silent. */
function noteFor(session: Session): string {
  const t = words.value.game;
  const { status, helped } = session.phase.value;
  const notes = [
    status === 'ready' && session.start && t.startHere,
    helped ? t.practice : session.isRepeat && t.repeat,
    givenUp.value && t.undoRestart,
  ];
  return notes.filter(Boolean).join(' ');
}

function overlaps(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** A daily or shared board has no next one, so the player chooses what to play. */
function startAnother(session: Session): void {
  if (session.isFixedBoard) goTo('');
  else void restart(session);
}

function describeEnd(session: Session): string {
  const t = words.value;
  const { view } = session.state.value;
  const result = view.status === 'won' ? t.end.won : `${t.end.lost}.`;
  return `${result} ${t.end.time}: ${formatTime(view.elapsedMs, t)}. ${describeRank(session) ?? ''}`;
}
