import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { createLive, type Live } from '../../shell/live.ts';
import { type Cell, isSameCell } from '../cell.ts';
import type { Moves, Press } from '../input/controls.ts';
import { listenToPointers } from '../input/listen.ts';
import { settings } from '../settings.ts';
import type { Camera } from './camera.ts';

interface Target {
  readonly moves: Moves | undefined;
  readonly flagMode: boolean;
  onMove(cell: Cell): void;
}

/** Lets mouse and fingers play a board, and returns what they are holding down. */
export function usePointers(camera: Camera | undefined, target: Target): Live<Press | undefined> {
  const [press] = useState(() => createLive<Press | undefined>(undefined));
  // Connecting anew on every render would forget the buttons that are held.
  const latest = useRef(target);
  latest.current = target;

  useLayoutEffect(() => {
    if (!camera) return undefined;
    const move = (type: 'reveal' | 'flag' | 'chord') => (cell: Cell) => {
      latest.current.onMove(cell);
      latest.current.moves?.[type](cell);
    };
    return listenToPointers({
      viewport: camera.viewport,
      surface: camera,
      settings: () => ({ ...settings.get(), flagMode: latest.current.flagMode }),
      controls: {
        isOpen: (cell) => latest.current.moves?.isOpen(cell) ?? false,
        reveal: move('reveal'),
        flag: move('flag'),
        chord: move('chord'),
        press(next) {
          const shown = latest.current.moves && next;
          if (!isSamePress(press.get(), shown)) press.set(shown);
        },
      },
    });
  }, [camera]);

  return press;
}

function isSamePress(a: Press | undefined, b: Press | undefined): boolean {
  return isSameCell(a?.cell, b?.cell) && a?.wide === b?.wide;
}
