import type {
  MinesweeperCommand,
  MinesweeperEvent,
  MinesweeperView,
} from '@games/minesweeper-core';
import { announce } from '../../shell/notices.ts';
import { type Cell, includesCell, isNumber, symbolAt } from '../cell.ts';
import type { Moves } from '../input/controls.ts';
import { type Words, words } from '../words/index.ts';
import { isOver } from './session.ts';
import type { GameSource } from './source.ts';

/** Plays a board's moves in a game, and tells a screen reader what came of each. */
export function movesFor(source: GameSource): Moves {
  const play = (type: MinesweeperCommand['type']) => (cell: Cell) => {
    const t = words.value;
    if (source.mustOpenStartFirst?.(type, cell)) return announce(t.game.startHere);
    if (type !== 'flag' && source.flagAround?.(cell)) {
      return announce(t.said.marked(t.said.marks.flag, source.state.value.view.minesLeft));
    }
    const events = source.play(type, cell);
    const { view } = source.state.value;
    // The end screen announces the last move's result.
    if (events && !isOver(view)) announce(describeMove(events, view, t));
  };
  return {
    isOpen(cell) {
      const { view, pressed = [] } = source.state.value;
      return isNumber(symbolAt(view.rows, cell)) || includesCell(pressed, cell);
    },
    reveal: play('reveal'),
    flag: play('flag'),
    chord: play('chord'),
  };
}

function describeMove([event]: MinesweeperEvent[], view: MinesweeperView, t: Words): string {
  if (event?.type === 'marked') return t.said.marked(t.said.marks[event.mark], view.minesLeft);
  if (event?.type !== 'opened') return t.said.nothing;
  const digit = String(event.cells[0]?.count);
  return t.said.opened(t.cell.symbols[digit] ?? digit, event.cells.length);
}
