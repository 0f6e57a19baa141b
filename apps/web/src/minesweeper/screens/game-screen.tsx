import type { MinesweeperView } from '@games/minesweeper-core';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import { announce } from '../../shell/notices.ts';
import { Button, GameWindow } from '../../shell/ui/index.ts';
import { Board, type BoardHandle } from '../board/board.tsx';
import { useOrientation } from '../board/use-orientation.ts';
import { wakeSolver } from '../coach/solver.ts';
import { ICONS } from '../icons.ts';
import { hasCurrentSettings } from '../play/deal.ts';
import { movesFor } from '../play/moves.ts';
import { restart } from '../play/restart.ts';
import { isOver, type Session } from '../play/session.ts';
import { records } from '../records/store.ts';
import { goTo } from '../routes.ts';
import { formatTime, nameBoard } from '../words/format.ts';
import { words } from '../words/index.ts';
import { Counter, Timer, wholeSeconds } from './counters.tsx';
import { GameTools, HelpTools } from './game-toolbar.tsx';
import { PausePanel } from './pause-panel.tsx';
import { describeStanding, Result } from './result.tsx';
import { SettingsDialog } from './settings-dialog.tsx';
import { Tool } from './tool.tsx';
import { useAutoPause } from './use-auto-pause.ts';
import { useGameKeys } from './use-game-keys.ts';
import { useHelp } from './use-help.ts';

/** The game screen, which becomes the end screen with the board left where it is. */
export function GameScreen({ session }: { session: Session }): VNode {
  const t = useLive(words);
  useLive(session);
  const { view, paused, helped } = session.get();
  const over = isOver(view);
  const orientation = useOrientation(view, 'play');
  const help = useHelp(session, orientation);
  const board = useRef<BoardHandle>(null);
  const [flagMode, setFlagMode] = useState(false);
  const [settingsOpen, setSettingsOpen] = useState(false);
  const [studied, setStudied] = useState<MinesweeperView>();

  const { advice, probabilities } = help;
  const start = view.status === 'ready' ? session.start : undefined;
  const moves = useMemo(() => movesFor(session), [session]);
  const scene = useMemo(
    () => ({
      rows: view.rows,
      finalRows: view.finalRows,
      probabilities,
      markers: advice?.markers,
      start,
    }),
    [view, probabilities, advice, start],
  );
  const subject = useMemo(() => nameBoard(session.board, t), [session, t]);
  const safeCells = view.width * view.height - view.mines;
  const note = help.caption || (start ? t.game.startHere : helped && !over && t.game.practice);

  const togglePause = (): void => session.togglePause();
  const study = (): void => {
    setStudied(over ? view : undefined);
    board.current?.focus();
  };
  const openSettings = (): void => {
    session.setPaused(true);
    setSettingsOpen(true);
  };
  const closeSettings = (): void => {
    setSettingsOpen(false);
    if (view.clicks === 0 && !hasCurrentSettings(session)) void restart(session);
  };

  useAutoPause();
  useLayoutEffect(wakeSolver, []);
  useGameKeys({
    f2: () => restart(session),
    p: togglePause,
    h: help.hint,
    o: help.toggleOdds,
    u: help.undo,
    s: () =>
      announce(
        t.said.status(view.minesLeft, safeCells - view.revealed, wholeSeconds(session.elapsedMs)),
      ),
    escape: study,
  });
  useLayoutEffect(() => {
    if (!paused) board.current?.focus();
  }, [session, paused]);
  useLayoutEffect(() => {
    if (over) announce(describeEnd(session));
  }, [session, over]);

  return (
    <GameWindow game="minesweeper" subject={subject} class="mines-game">
      <div class="mines-top">
        <GameTools session={session} onSettings={openSettings} />
        <Counter area="opened" label={t.game.opened} value={`${view.revealed}/${safeCells}`} />
        <HelpTools session={session} help={help} onZoom={(by) => board.current?.zoomBy(by)} />
      </div>
      <div class="mines-field" data-status={view.status}>
        <Board
          key={`${view.width}×${view.height}`}
          handle={board}
          scene={scene}
          purpose="play"
          orientation={orientation}
          moves={over || paused ? undefined : moves}
          flagMode={flagMode}
          concealed={paused}
        />
        {paused && <PausePanel onResume={togglePause} underDialog={settingsOpen} />}
        {over && studied !== view && <Result session={session} onStudy={study} />}
      </div>
      <p class="mines-note" role="status">
        {!paused && note}
      </p>
      <div class="mines-bottom">
        <Counter area="mines" label={t.game.minesLeft} value={`${view.minesLeft}/${view.mines}`} />
        <div class="mines-main-action">
          {over && (
            <Button primary onClick={() => newGame(session)}>
              {t.end.newGame}
            </Button>
          )}
          {over && studied === view && (
            <Button onClick={() => setStudied(undefined)}>{t.end.result}</Button>
          )}
          {!over && (
            <Tool
              icon={ICONS.flag}
              label={t.game.flagMode}
              pressed={flagMode}
              onClick={() => setFlagMode(!flagMode)}
            />
          )}
        </div>
        <Timer session={session} />
      </div>
      {settingsOpen && <SettingsDialog onClose={closeSettings} />}
    </GameWindow>
  );
}

/** A daily or shared board has no next one, so the player chooses what to play. */
function newGame(session: Session): void {
  if (session.isOneOfAKind) goTo('');
  else void restart(session);
}

function describeEnd(session: Session): string {
  const t = words.get();
  const { view } = session.get();
  const result = view.status === 'won' ? t.end.won : `${t.end.lost}.`;
  const standing = describeStanding(session, records.get(), t) ?? '';
  return `${result} ${t.end.time}: ${formatTime(view.elapsedMs, t)}. ${standing}`;
}
