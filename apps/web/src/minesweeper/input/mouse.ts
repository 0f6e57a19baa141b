// Turns mouse buttons into moves, as the desktop games do: flag on press, open on release.

import { type Cell, isSameCell } from '../cell.ts';
import type { Controls, Press } from './controls.ts';

export type MouseButton = 'left' | 'middle' | 'right';

export interface MouseSettings {
  singleClickChord: boolean;
  flagMode: boolean;
}

interface PressDetail {
  shift?: boolean;
  /** The system counts this press as the second of a double click, or a later one. */
  repeated?: boolean;
}

/** `cell` is `undefined` while the pointer is off the board. */
interface Mouse {
  down(button: MouseButton, cell: Cell | undefined, detail?: PressDetail): void;
  move(cell: Cell | undefined): void;
  up(button: MouseButton, cell: Cell | undefined): void;
  /** Forgets the held buttons, whose release will never be seen. */
  cancel(): void;
}

export function createMouse(controls: Controls, settings: () => MouseSettings): Mouse {
  const held = new Set<MouseButton>();
  /** What the next release does. */
  let armed: 'reveal' | 'chord' | undefined;
  /** The open cell that the last click fell on. The click that opens a cell starts no double click. */
  let clickedNumber: Cell | undefined;
  let doubleClickOn: Cell | undefined;

  const moveAt = (cell: Cell): Press['move'] => {
    const { singleClickChord, flagMode } = settings();
    const clickChords = singleClickChord || flagMode || isSameCell(cell, doubleClickOn);
    if (armed === 'chord' || (clickChords && controls.isOpen(cell))) return 'chord';
    return flagMode ? 'flag' : 'reveal';
  };

  const move = (cell: Cell | undefined): void => {
    controls.press(armed && cell ? { cell, move: moveAt(cell) } : undefined);
  };

  const release = (cell: Cell): void => {
    const type = moveAt(cell);
    clickedNumber = controls.isOpen(cell) ? cell : undefined;
    controls[type](cell);
  };

  return {
    down(button, cell, { shift = false, repeated = false } = {}) {
      held.add(button);
      doubleClickOn = repeated ? clickedNumber : undefined;
      if (held.size > 1 || button === 'middle') armed = 'chord';
      else if (button === 'left') armed = shift ? 'chord' : 'reveal';
      else if (cell) controls.flag(cell);
      move(cell);
    },
    move,
    up(button, cell) {
      if (!held.delete(button)) return;
      controls.press(undefined);
      if (armed && cell) release(cell);
      armed = undefined;
    },
    cancel() {
      held.clear();
      armed = undefined;
      controls.press(undefined);
    },
  };
}
