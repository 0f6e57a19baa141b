import type { MinesweeperCommand, MinesweeperTypes } from '@games/minesweeper-core';
import { directionOf, OFFSETS } from '../../terminal/keys.ts';
import type { Controls } from '../plugin.ts';

const OPENING_KEYS = ['space', 'enter', 'click'];
const FLAGGING_KEYS = ['f', 'right-click'];

export function createControls(): Controls<MinesweeperTypes> {
  const cursor = { x: 0, y: 0 };
  let command: MinesweeperCommand | undefined;
  return {
    help: 'arrows move  space or click opens  f or right click flags',
    cursor,
    press({ name, cell }, { rows, width, height }, nowMs) {
      const direction = directionOf(name);
      const offset = direction ? OFFSETS[direction] : { x: 0, y: 0 };
      cursor.x = cell?.x ?? Math.max(0, Math.min(cursor.x + offset.x, width - 1));
      cursor.y = cell?.y ?? Math.max(0, Math.min(cursor.y + offset.y, height - 1));

      const where = { ...cursor, at: Math.round(nowMs) };
      const isOpen = /\d/.test(rows[cursor.y]?.[cursor.x] ?? '');
      if (OPENING_KEYS.includes(name)) command = { type: isOpen ? 'chord' : 'reveal', ...where };
      if (FLAGGING_KEYS.includes(name)) command = { type: 'flag', ...where };
    },
    takeMove() {
      const taken = command;
      command = undefined;
      return taken;
    },
  };
}
