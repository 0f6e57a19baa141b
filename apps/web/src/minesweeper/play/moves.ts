import type {
  MinesweeperCommand,
  MinesweeperEvent,
  MinesweeperView,
} from '@games/minesweeper-core';
import { announce } from '../../shell/notices.ts';
import { type Cell, isNumber, symbolAt } from '../cell.ts';
import type { Moves } from '../input/controls.ts';
import { type Words, words } from '../words/index.ts';
import { isOver, type Session } from './session.ts';

/** Plays a board's moves in a session, and tells a screen reader what came of each. */
export function movesFor(session: Session): Moves {
  const play = (type: MinesweeperCommand['type']) => (cell: Cell) => {
    const t = words.get();
    if (type === 'reveal' && session.skipsStart(cell)) return announce(t.game.startHere);
    const events = session.play(type, cell);
    const { view } = session.get();
    // The end screen announces the last move's result.
    if (events && !isOver(view)) announce(describeMove(events, view, t));
  };
  return {
    isOpen: (cell) => isNumber(symbolAt(session.get().view.rows, cell)),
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
