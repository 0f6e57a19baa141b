import { announce } from '../../shell/notices.ts';
import type { Cell } from '../cell.ts';
import { activate, type Moves } from '../input/controls.ts';
import { cursorAfter } from '../input/keyboard.ts';
import { words } from '../words/index.ts';
import { describeNeighbours, findUnfinishedNumber } from './describe.ts';
import type { Orientation } from './orientation.ts';
import type { Scene } from './scene.ts';

export const ZOOM_STEP = 1.25;

export interface KeyContext {
  readonly scene: Scene;
  readonly orientation: Orientation;
  readonly cursor: Cell;
  /** None on a board that is only there to be looked at. */
  readonly moves: Moves | undefined;
  moveCursor(cell: Cell): void;
  zoomBy(factor: number): void;
}

/** What a key does while the board has the focus; nothing for a key that is not the board's. */
export function actionFor(event: KeyboardEvent, context: KeyContext): (() => void) | undefined {
  const { scene, orientation, cursor, moves, moveCursor, zoomBy } = context;
  if (event.altKey || event.metaKey) return undefined;
  const place = cursorAfter(event, orientation.placeOf(cursor), orientation.size);
  if (place) return () => moveCursor(orientation.cellAt(place));
  if (event.ctrlKey) return undefined;

  const t = words.get().cell;
  // A held key would flicker a flag, or chord what it has just revealed.
  const play = (move: (moves: Moves) => void): (() => void) | undefined =>
    moves && (() => event.repeat || move(moves));
  switch (event.key.toLowerCase()) {
    case 'enter':
    case ' ':
      return play((moves) => activate(moves, cursor, 'reveal'));
    case 'f':
      return play((moves) => moves.flag(cursor));
    case 'n':
      return () => announce(describeNeighbours(scene, orientation, cursor, t));
    case 'j':
      return () => {
        const next = findUnfinishedNumber(scene.rows, orientation, cursor, event.shiftKey ? -1 : 1);
        if (next) moveCursor(next);
        else announce(t.noneUnfinished);
      };
    case '+':
    case '=':
      return () => zoomBy(ZOOM_STEP);
    case '-':
      return () => zoomBy(1 / ZOOM_STEP);
    default:
      return undefined;
  }
}
