// The analysis board: a position to paint, with what the solver finds in it.

import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { announce } from '../../shell/notices.ts';
import { mirror } from '../../shell/stage/pixel-art.ts';
import { playGlyph } from '../../shell/ui/glyphs.ts';
import { Button, GameWindow } from '../../shell/ui/index.ts';
import { type Cell, sizeOf } from '../cell.ts';
import { mark } from '../coach/advice.ts';
import { keyName, useGameKeys } from '../input/keyboard.ts';
import { current } from '../play/current.ts';
import { goTo } from '../routes.ts';
import type { BoardHandle } from '../scene/board.tsx';
import { ZOOM_STEP } from '../scene/geometry.ts';
import { useOrientation } from '../scene/orientation.ts';
import { Tool } from '../screens/game-toolbar.tsx';
import { ICONS } from '../screens/icons.ts';
import { words as gameWords, showFailure } from '../words/index.ts';
import { describeStudy } from './describe-study.ts';
import { FindingsPanel } from './findings.tsx';
import { PaintBoard } from './paint-board.tsx';
import { Palette } from './palette.tsx';
import { PositionPanel } from './position-panel.tsx';
import { beginPractice } from './practice.ts';
import { positionStore } from './store.ts';
import { useHeldScene } from './use-held-scene.ts';
import { type StudyState, useStudy } from './use-study.ts';
import { words } from './words.ts';
import './analysis.css';

const REDO_ICON = mirror(ICONS.undo);
const GAME_ICON = { ...playGlyph, palette: { '#': '#000080' } };

export function AnalysisScreen(): VNode {
  const t = words.value;
  const gameT = gameWords.value;
  const { draft, canRedo } = positionStore();
  const { rows, mines, unsure } = draft;
  const position = useMemo(() => ({ rows, mines }), [rows, mines]);
  const state = useStudy(position);
  const { study, studied } = state;
  // It lies as in the screenshot or the text that it came from, even on an upright phone.
  const orientation = useOrientation(sizeOf(draft), 'watch');
  const board = useRef<BoardHandle>(null);
  const [brush, setBrush] = useState('1');
  const [oddsShown, setOddsShown] = useState(true);
  const toggleOdds = (): void => setOddsShown(!oddsShown);
  const [shown, setShown] = useState<{ cell: Cell; position: typeof position }>();

  const description = useMemo(() => {
    if (!study || !studied) return undefined;
    return describeStudy(
      study,
      { rows: studied.rows, orientation, isNonUniform: false, t: gameT },
      t,
    );
  }, [study, studied, orientation, gameT, t]);
  const latestScene = useMemo(() => {
    const isImpossible = study && 'conflict' in study;
    // The frames of a hint would be taken for those of the cells in doubt.
    const markers = unsure?.length && !isImpossible ? [] : (description?.markers ?? []);
    return {
      rows,
      probabilities: isImpossible || !oddsShown ? undefined : study?.analysis.probabilities,
      markers: [
        ...markers,
        ...mark(unsure ?? [], 'clue'),
        ...mark(shown?.position === position ? [shown.cell] : [], 'pointer'),
      ],
    };
  }, [position, study, description, unsure, shown, oddsShown]);
  const scene = useHeldScene(latestScene, state.stage === 'counting');
  // Only in a position that has just been opened: an edit or an undo must not move the cursor.
  const followsHint = !!draft.isUntouched && !canRedo && studied === position;

  function show(cell: Cell): void {
    setShown({ cell, position });
    board.current?.moveCursor(cell);
    board.current?.focus();
  }

  useLayoutEffect(() => {
    if (study) positionStore().onStudied?.();
  }, [study]);
  useLayoutEffect(() => board.current?.focus(), []);
  // A board of another size is a new element, which has lost the focus.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) board.current?.focus();
  }, [orientation]);
  useGameKeys({ o: toggleOdds, u: undo, r: redo });
  useUndoShortcuts();

  return (
    <GameWindow game="minesweeper" subject={t.title} class="mines-analysis">
      <AnalysisToolbar
        state={state}
        oddsShown={oddsShown}
        onOdds={toggleOdds}
        onZoom={(factor) => board.current?.camera?.zoomBy(factor)}
      />
      <Palette brush={brush} onChange={setBrush} />
      <PaintBoard
        scene={scene}
        orientation={orientation}
        brush={brush}
        followsHint={followsHint}
        handle={board}
      />
      <div class="analysis-side">
        {!!unsure?.length && <UnsureCells cells={unsure} onShow={show} />}
        {draft.isCountGuessed && <p class="analysis-warning">{t.countGuessed}</p>}
        <FindingsPanel state={state} verdict={description?.text} onShow={show} />
        <PositionPanel />
      </div>
    </GameWindow>
  );
}

interface ToolbarProps {
  state: StudyState;
  oddsShown: boolean;
  onOdds(): void;
  onZoom(factor: number): void;
}

function AnalysisToolbar(props: ToolbarProps): VNode {
  const t = words.value;
  const { game } = gameWords.value;
  const store = positionStore();
  const { study, stage, sampleLayout } = props.state;
  const analysis = study && 'analysis' in study ? study.analysis : undefined;
  const canPlay = analysis?.exact && analysis.best && stage !== 'stopped';

  async function play(): Promise<void> {
    const { rows } = store.draft;
    const layout = stage !== 'counting' && (await sampleLayout().catch(showFailure));
    if (!layout) return;
    beginPractice(rows, layout);
    goTo('play');
  }

  return (
    <div class="analysis-tools">
      <div class="mines-tools">
        <Tool icon={ICONS.boards} label={game.boards} onClick={() => goTo('')} />
        {current.value && (
          <Tool icon={GAME_ICON} label={t.backToGame} onClick={() => goTo('play')} />
        )}
        <Tool
          icon={ICONS.undo}
          label={game.undo}
          shortcut="U"
          disabled={!store.canUndo}
          onClick={undo}
        />
        <Tool
          icon={REDO_ICON}
          label={t.redo}
          shortcut="R"
          disabled={!store.canRedo}
          onClick={redo}
        />
        <Tool
          icon={ICONS.odds}
          label={game.odds}
          shortcut="O"
          pressed={props.oddsShown}
          onClick={props.onOdds}
        />
        <span class="mines-zoom">
          <Tool
            icon={ICONS.zoomOut}
            label={game.zoomOut}
            onClick={() => props.onZoom(1 / ZOOM_STEP)}
          />
          <Tool icon={ICONS.zoomIn} label={game.zoomIn} onClick={() => props.onZoom(ZOOM_STEP)} />
        </span>
      </div>
      <Button primary disabled={!canPlay} onClick={play}>
        {t.playFromHere}
      </Button>
    </div>
  );
}

function UnsureCells({
  cells,
  onShow,
}: {
  cells: readonly Cell[];
  onShow(cell: Cell): void;
}): VNode {
  const t = words.value;
  const store = positionStore();
  const last = useRef<Cell>(undefined);
  function showNext(): void {
    const { x = -1, y = -1 } = last.current ?? {};
    last.current = cells.find((cell) => cell.y > y || (cell.y === y && cell.x > x)) ?? cells[0];
    if (last.current) onShow(last.current);
  }
  return (
    <section class="analysis-warning" aria-label={t.unsureCells}>
      <p role="alert">{t.unsure(cells.length)}</p>
      <div class="row">
        <Button onClick={showNext}>{t.nextUnsure}</Button>
        <Button onClick={() => store.change({ ...store.draft, unsure: undefined })}>
          {t.acceptUnsure}
        </Button>
      </div>
    </section>
  );
}

function undo(): void {
  if (positionStore().canUndo) announce(words.value.undone);
  positionStore().undo();
}

function redo(): void {
  if (positionStore().canRedo) announce(words.value.redone);
  positionStore().redo();
}

/** Ctrl+Z and Ctrl+Y. */
function useUndoShortcuts(): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const action = { z: event.shiftKey ? redo : undo, y: redo }[keyName(event)];
      const isInField = (event.target as Element).closest('dialog, [type=number]');
      if (!action || isInField || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
