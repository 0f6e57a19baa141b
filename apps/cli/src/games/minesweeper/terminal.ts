// Minesweeper in the terminal: how a board looks, and what the keys do.

import type {
  MinesweeperCommand,
  MinesweeperTypes,
  MinesweeperView,
} from '@games/minesweeper-core';
import { colors } from '../../io/output.ts';
import { directionOf, OFFSETS } from '../../terminal/keys.ts';
import type { Controls, Picture } from '../plugin.ts';

const { bgRed, blueBright, bold, cyan, gray, green, magenta, red, yellow } = colors;

const CELLS: Readonly<Record<string, string>> = {
  '#': gray('# '),
  F: bold(yellow('F ')),
  '?': yellow('? '),
  '*': bold('* '),
  X: bold(bgRed('X ')),
  '!': bold(red('! ')),
  0: gray('. '),
  1: blueBright('1 '),
  2: green('2 '),
  3: red('3 '),
  4: magenta('4 '),
  5: yellow('5 '),
  6: cyan('6 '),
};

export function paint(view: MinesweeperView): Picture {
  const { rows, status, minesLeft, mines, revealed, elapsedMs } = view;
  const seconds = (elapsedMs / 1000).toFixed(1);
  return {
    cell(x, y) {
      const symbol = rows[y]?.[x] ?? ' ';
      return CELLS[symbol] ?? `${symbol} `;
    },
    caption: [`${bold(status)}  mines ${minesLeft}/${mines}  opened ${revealed}  ${seconds} s`],
  };
}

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
