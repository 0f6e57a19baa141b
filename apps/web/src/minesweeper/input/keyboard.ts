// Keys: those that work on the focused board, and those that work anywhere on the game's screen.

import { useLayoutEffect, useRef } from 'preact/hooks';
import { isForGame } from '../../shell/keys.ts';
import { announce } from '../../shell/notices.ts';
import type { Cell, Size } from '../cell.ts';
import { describeNeighbours, findUnfinishedNumber } from '../scene/describe.ts';
import { ZOOM_STEP } from '../scene/geometry.ts';
import type { Orientation } from '../scene/orientation.ts';
import type { Scene } from '../scene/scene.ts';
import { words } from '../words/index.ts';
import type { Moves } from './controls.ts';

const PAGE_ROWS = 10;
const SHARES_ITS_KEYS = '.analysis-palette input';

interface KeyContext {
  readonly scene: Scene;
  readonly orientation: Orientation;
  readonly cursor: Cell;
  /** None on a board that is only there to be looked at. */
  readonly moves: Moves | undefined;
  moveCursor(cell: Cell): void;
  zoomBy(factor: number): void;
}

/** A key's name in lower case. On a non-Latin layout, a letter key has its name on a US keyboard. */
export function keyName({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  const isLatin = /^[ -~]+$/.test(key) && key !== 'Process';
  return (isLatin || !code.startsWith('Key') ? key : code.slice('Key'.length)).toLowerCase();
}

/** What a key does while the board has the focus, or `undefined` if it is not one of the board's. */
export function boardKeyAction(
  event: KeyboardEvent,
  context: KeyContext,
): (() => void) | undefined {
  const { scene, orientation, cursor, moves, moveCursor, zoomBy } = context;
  if (event.altKey || event.metaKey) return undefined;
  const place = cursorAfter(event, orientation.placeOf(cursor), orientation.size);
  if (place) return () => moveCursor(orientation.cellAt(place));
  if (event.ctrlKey) return undefined;

  const t = words.value.cell;
  // A held key would flicker a flag, or chord what it has just revealed.
  const play = (move: (moves: Moves) => void): (() => void) | undefined =>
    moves && (() => event.repeat || move(moves));
  switch (keyName(event)) {
    case 'enter':
    case ' ':
      return play((moves) => moves[moves.isOpen(cursor) ? 'chord' : 'reveal'](cursor));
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

/** Where a key takes the cursor, by the conventions of ARIA grids. */
function cursorAfter(press: KeyboardEvent, cursor: Cell, size: Size): Cell | undefined {
  const target = targetOf(press, cursor);
  return (
    target && {
      x: Math.max(0, Math.min(target.x, size.width - 1)),
      y: Math.max(0, Math.min(target.y, size.height - 1)),
    }
  );
}

function targetOf({ key, ctrlKey }: KeyboardEvent, { x, y }: Cell): Cell | undefined {
  const targets: Record<string, Cell> = {
    ArrowLeft: { x: x - 1, y },
    ArrowRight: { x: x + 1, y },
    ArrowUp: { x, y: y - 1 },
    ArrowDown: { x, y: y + 1 },
    PageUp: { x, y: y - PAGE_ROWS },
    PageDown: { x, y: y + PAGE_ROWS },
    Home: { x: 0, y: ctrlKey ? 0 : y },
    End: { x: Infinity, y: ctrlKey ? Infinity : y },
  };
  return targets[key];
}

/** Runs an action, listed under its `keyName`, wherever on the game's screen the focus is. */
export function useGameKeys(actions: Readonly<Record<string, () => void>>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const action = latest.current[keyName(event)];
      if (!action || event.repeat || !isForGame(event, SHARES_ITS_KEYS)) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
