// The buttons above the board, and the question that Restart asks.

import type { VNode } from 'preact';
import { announce } from '../../shell/notices.ts';
import type { PixelArt } from '../../shell/stage/pixel-art.ts';
import { ask, Button } from '../../shell/ui/index.ts';
import type { Coach } from '../coach/use-coach.ts';
import { analyseView } from '../open.ts';
import { givenUp, isOpenElsewhere, restart, undoRestart } from '../play/current.ts';
import { isOver, type Session } from '../play/session.ts';
import { goTo } from '../routes.ts';
import { ZOOM_STEP } from '../scene/geometry.ts';
import { formatTime, words } from '../words/index.ts';
import { ICONS } from './icons.ts';

/** Speed players drop a poor start within these limits, many times over, and are not asked. */
const QUICK_RESTART = { ms: 10_000, clicks: 20 };

export async function askAndRestart(session: Session): Promise<void> {
  const t = words.value;
  const { view, helped } = session.state.value;
  const isShort = session.elapsedMs < QUICK_RESTART.ms && view.clicks <= QUICK_RESTART.clicks;
  if (view.status !== 'playing' || isShort || isOpenElsewhere.value) return restart(session);
  const text = [
    t.game.giveUpQuestion(view.revealed, formatTime(session.elapsedMs, t)),
    !helped && !session.isRepeat && t.game.countsAsLoss,
  ];
  const choices: Record<string, string> = { giveUp: t.game.giveUp };
  // Restart has no other daily or shared board to go on to while this one is kept.
  if (!session.isFixedBoard) choices.keep = t.game.keep;
  const answer = await ask({
    title: t.game.restart,
    text: text.filter(Boolean).join(' '),
    choices,
  });
  if (answer) await restart(session, { keep: answer === 'keep' });
}

/** Takes back a move, or the restart that led to a board on which none has been made. */
export function undo(session: Session): void {
  if (session.undo()) announce(words.value.said.undone);
  else undoRestart();
}

/** A game in progress becomes practice, as it does with a hint. */
export function analyse(session: Session): void {
  const { view, paused } = session.state.value;
  if (!paused) analyseView(view, () => session.markHelped());
}

interface ToolbarProps {
  session: Session;
  coach: Coach;
  /** Shown between the two groups of buttons. */
  children: VNode;
  onSettings(): void;
  onZoom(factor: number): void;
}

export function GameToolbar(props: ToolbarProps): VNode {
  const { session, coach } = props;
  const t = words.value;
  const { status, paused, hasClicks } = session.phase.value;
  const canUndo = !paused && (hasClicks || !!givenUp.value);
  const canHelp = !paused && !isOver({ status });
  return (
    <div class="mines-top">
      <div class="mines-tools">
        <Tool icon={ICONS.boards} label={t.game.boards} onClick={() => goTo('')} />
        <Tool
          icon={ICONS.restart}
          label={t.game.restart}
          shortcut="F2"
          onClick={() => askAndRestart(session)}
        />
        <Tool
          icon={ICONS.pause}
          label={t.game.pause}
          shortcut="P"
          pressed={paused}
          disabled={status !== 'playing'}
          onClick={() => session.togglePause()}
        />
        <Tool icon={ICONS.settings} label={t.settings.title} onClick={props.onSettings} />
      </div>
      {props.children}
      <div class="mines-tools">
        <Tool
          icon={ICONS.hint}
          label={t.game.hint}
          shortcut="H"
          disabled={!canHelp}
          onClick={coach.hint}
        />
        <Tool
          icon={ICONS.odds}
          label={t.game.odds}
          shortcut="O"
          pressed={coach.oddsShown}
          disabled={!canHelp}
          onClick={coach.toggleOdds}
        />
        <Tool
          icon={ICONS.analyse}
          label={t.game.analyse}
          shortcut="A"
          disabled={paused}
          onClick={() => analyse(session)}
        />
        <Tool
          icon={ICONS.undo}
          label={t.game.undo}
          shortcut="U"
          disabled={!canUndo}
          onClick={() => undo(session)}
        />
        <span class="mines-zoom">
          <Tool
            icon={ICONS.zoomOut}
            label={t.game.zoomOut}
            onClick={() => props.onZoom(1 / ZOOM_STEP)}
          />
          <Tool icon={ICONS.zoomIn} label={t.game.zoomIn} onClick={() => props.onZoom(ZOOM_STEP)} />
        </span>
      </div>
    </div>
  );
}

interface ToolProps {
  icon: PixelArt;
  label: string;
  shortcut?: string;
  pressed?: boolean;
  disabled?: boolean;
  onClick(): void;
}

/** A button whose text gives way to its icon on a narrow screen. */
export function Tool({ shortcut, ...button }: ToolProps): VNode {
  return (
    <Button
      {...button}
      class="mines-tool"
      title={shortcut ? `${button.label} (${shortcut})` : button.label}
      aria-keyshortcuts={shortcut}
      // A click leaves the focus on the board, where the arrow keys work.
      onMouseDown={(event) => event.preventDefault()}
    >
      <span class="mines-tool-text">{button.label}</span>
    </Button>
  );
}
