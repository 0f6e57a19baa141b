// The board with its note, counters and flag mode, as local and online play both show it.

import { computed } from '@preact/signals';
import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { announce } from '../../shell/notices.ts';
import { useGameKeys } from '../input/keyboard.ts';
import { movesFor } from '../play/moves.ts';
import type { GameSource } from '../play/source.ts';
import { Board } from '../scene/board.tsx';
import { words } from '../words/index.ts';
import { MinesCounter, Timer, wholeSeconds } from './counters.tsx';
import { Tool } from './game-toolbar.tsx';
import { ICONS } from './icons.ts';

interface PlayfieldProps {
  source: GameSource;
  board: Omit<ComponentProps<typeof Board>, 'moves' | 'flagMode' | 'memory'>;
  takesMoves: boolean;
  /** The text under the board. */
  note: ComponentChildren;
  /** Shown in place of the button for flag mode. */
  actions?: ComponentChildren;
  /** Panels, which lie over the board unless they are `docked` beside it. */
  children?: ComponentChildren;
  docked?: boolean;
}

export function Playfield(props: PlayfieldProps): VNode {
  const { source } = props;
  const t = words.value;
  // The board and the counters follow the moves by themselves.
  const status = useMemo(() => computed(() => source.state.value.view.status), [source]).value;
  const { width, height } = source.state.peek().view;
  const [flagMode, setFlagMode] = useState(false);
  const moves = useMemo(() => movesFor(source), [source]);
  const flagModeTool = (
    <Tool
      icon={ICONS.flag}
      label={t.game.flagMode}
      pressed={flagMode}
      onClick={() => setFlagMode(!flagMode)}
    />
  );
  useGameKeys({
    s() {
      const { view } = source.state.peek();
      const cellsLeft = width * height - view.mines - view.revealed;
      announce(t.said.status(view.minesLeft, cellsLeft, wholeSeconds(source.elapsedMs)));
    },
  });

  return (
    <>
      <div class="mines-field" data-status={status} data-docked={props.docked || undefined}>
        <Board
          {...props.board}
          key={`${width}×${height}`}
          memory={source}
          moves={props.takesMoves ? moves : undefined}
          flagMode={flagMode}
        />
        {props.children}
      </div>
      {/* Browsers let the keyboard scroll it when a long hint does not fit. */}
      <p class="mines-note" role="status">
        {props.note}
      </p>
      <div class="mines-bottom">
        <MinesCounter source={source} />
        <div class="mines-main-action">{props.actions || flagModeTool}</div>
        <Timer key={status} source={source} running={source.isRunning} />
      </div>
    </>
  );
}
