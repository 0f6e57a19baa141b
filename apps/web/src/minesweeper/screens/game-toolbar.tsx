import type { VNode } from 'preact';
import { useLive } from '../../shell/live.ts';
import { ZOOM_STEP } from '../board/board-keys.ts';
import { ICONS } from '../icons.ts';
import { isOver, type Session } from '../play/session.ts';
import { goTo } from '../routes.ts';
import { words } from '../words/index.ts';
import { RestartTool } from './restart-tool.tsx';
import { Tool } from './tool.tsx';
import type { Help } from './use-help.ts';

export function GameTools(props: { session: Session; onSettings(): void }): VNode {
  const { session, onSettings } = props;
  const t = useLive(words);
  const { view, paused } = session.get();
  return (
    <div class="mines-tools">
      <Tool icon={ICONS.boards} label={t.game.boards} onClick={() => goTo('')} />
      <RestartTool session={session} />
      <Tool
        icon={ICONS.pause}
        label={t.game.pause}
        shortcut="P"
        pressed={paused}
        disabled={view.status !== 'playing'}
        onClick={() => session.togglePause()}
      />
      <Tool icon={ICONS.settings} label={t.settings.title} onClick={onSettings} />
    </div>
  );
}

export function HelpTools(props: {
  session: Session;
  help: Help;
  onZoom(factor: number): void;
}): VNode {
  const { session, help, onZoom } = props;
  const t = useLive(words).game;
  const { view, paused } = session.get();
  const idle = paused || isOver(view);
  return (
    <div class="mines-tools">
      <Tool icon={ICONS.hint} label={t.hint} shortcut="H" disabled={idle} onClick={help.hint} />
      <Tool
        icon={ICONS.odds}
        label={t.odds}
        shortcut="O"
        pressed={help.oddsShown}
        disabled={idle}
        onClick={help.toggleOdds}
      />
      <Tool
        icon={ICONS.undo}
        label={t.undo}
        shortcut="U"
        disabled={paused || view.clicks === 0}
        onClick={help.undo}
      />
      <span class="mines-zoom">
        <Tool icon={ICONS.zoomOut} label={t.zoomOut} onClick={() => onZoom(1 / ZOOM_STEP)} />
        <Tool icon={ICONS.zoomIn} label={t.zoomIn} onClick={() => onZoom(ZOOM_STEP)} />
      </span>
    </div>
  );
}
