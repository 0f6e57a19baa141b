import type { MinesweeperView } from '@games/minesweeper-core';
import { colors } from '../../io/output.ts';
import type { Picture } from '../plugin.ts';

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
