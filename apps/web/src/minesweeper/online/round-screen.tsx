// The screen of an online race or co-op round: the playfield of local play, with no coach, beside
// everyone's progress.

import { createMinesweeperClient, type MinesweeperSettings } from '@games/netcode/minesweeper';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { RoundScreenProps, RoundSeat } from '../../shell/online/game.ts';
import { settings, useContrast } from '../saves/settings.ts';
import type { BoardHandle } from '../scene/board.tsx';
import { placeOfTarget } from '../scene/cell-grid.tsx';
import { ZOOM_STEP } from '../scene/geometry.ts';
import { useOrientation } from '../scene/orientation.ts';
import { Counter } from '../screens/counters.tsx';
import { Tool } from '../screens/game-toolbar.tsx';
import { ICONS } from '../screens/icons.ts';
import { Playfield } from '../screens/playfield.tsx';
import { SettingsDialog } from '../screens/settings-dialog.tsx';
import { words as gameWords } from '../words/index.ts';
import { Countdown, TimeLeft } from './countdown.tsx';
import { describeRound } from './describe.ts';
import { Progress } from './progress.tsx';
import { RoundSource } from './source.ts';
import { TeamOverlay } from './team-overlay.tsx';
import { words } from './words.ts';
import './round.css';

export function RoundScreen(props: RoundScreenProps<MinesweeperSettings>): VNode | null {
  const { channel, seats, ownSeats } = props;
  const [source, setSource] = useState<RoundSource>();
  useContrast();
  useLayoutEffect(() => {
    const [seat] = ownSeats;
    const { questionMarks } = settings.value;
    const client = createMinesweeperClient({ seat, questionMarks, send: channel.send });
    let made: RoundSource | undefined;
    return channel.subscribe((bytes) => {
      client.receive(bytes);
      made ??= client.view && new RoundSource(client, client.view, channel.clock, seat);
      made?.update();
      setSource(made);
    });
  }, []);
  return source ? <Round source={source} seats={seats} /> : null;
}

function Round({ source, seats }: { source: RoundSource; seats: readonly RoundSeat[] }): VNode {
  const round = source.round.value;
  const { board: view, phase, canPlay, pressed } = round;
  const { seat } = source;
  const isCoop = round.settings.mode === 'coop';
  const mode = seat === undefined ? 'watch' : 'play';
  const hidesBoard = !isCoop && seat === undefined && phase !== 'over';
  const orientation = useOrientation(view, 'play');
  const board = useRef<BoardHandle>(null);
  const start = phase === 'countdown' ? round.start : undefined;
  // Most messages only move a cursor or a progress bar, and the board is not drawn again for those.
  const scene = useMemo(
    () => ({
      rows: view.rows,
      finalRows: view.finalRows,
      start,
      pressed: pressed.length > 0 ? pressed : undefined,
    }),
    [view.rows.join(), view.finalRows, start, JSON.stringify(pressed)],
  );
  useLayoutEffect(() => {
    if (seat !== undefined) board.current?.focus();
  }, [canPlay]);

  const pointAtFocus = ({ target }: FocusEvent): void => {
    const place = placeOfTarget(target);
    source.point(place && orientation.cellAt(place));
  };
  const overlay = isCoop && (
    <TeamOverlay round={round} seats={seats} ownSeat={seat} orientation={orientation} />
  );
  const progress = <Progress round={round} seats={seats} ownSeat={seat} />;

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only follows the mouse and the focus
    <div
      class="mines-online"
      data-phase={phase}
      onMouseMove={
        isCoop ? (event) => source.point(board.current?.camera?.cellAt(event)) : undefined
      }
      onFocusIn={pointAtFocus}
    >
      <div class="mines-online-side">
        {!hidesBoard && progress}
        <div class="mines-online-tools">
          {view.livesLeft !== undefined && (
            <Counter area="lives" label={words.value.lives} value={`${view.livesLeft}`} />
          )}
          {phase === 'playing' && <TimeLeft source={source} />}
          {!hidesBoard && <Tools onZoom={(factor) => board.current?.camera?.zoomBy(factor)} />}
        </div>
      </div>
      <Playfield
        source={source}
        board={{ handle: board, scene, mode, orientation, overlay, concealed: hidesBoard }}
        takesMoves={canPlay}
        note={describeRound(round, seats, seat)}
        actions={seat === undefined && <span />}
      >
        {phase === 'countdown' && <Countdown source={source} untilMs={round.startsAtMs} />}
        {phase === 'playing' && hidesBoard && <div class="mines-panel mines-race">{progress}</div>}
      </Playfield>
    </div>
  );
}

function Tools({ onZoom }: { onZoom(factor: number): void }): VNode {
  const t = gameWords.value;
  const [settingsOpen, setSettingsOpen] = useState(false);
  return (
    <>
      <span class="mines-zoom">
        <Tool icon={ICONS.zoomOut} label={t.game.zoomOut} onClick={() => onZoom(1 / ZOOM_STEP)} />
        <Tool icon={ICONS.zoomIn} label={t.game.zoomIn} onClick={() => onZoom(ZOOM_STEP)} />
      </span>
      <Tool icon={ICONS.settings} label={t.settings.title} onClick={() => setSettingsOpen(true)} />
      {settingsOpen && <SettingsDialog onClose={() => setSettingsOpen(false)} />}
    </>
  );
}
