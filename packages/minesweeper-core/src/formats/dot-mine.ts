// The positions of JSMinesweeper and of its Java forerunner: `WxHxM`, and then the rows.

import { mustBe } from '@games/kernel';
import { MAX_SIDE } from '../options.ts';
import { countMines, toLayout } from './layout.ts';
import { LineCursor } from './line-cursor.ts';
import { toPosition } from './position.ts';
import { expectEnd, takeRows } from './rows.ts';
import type { Format } from './types.ts';

const HEADER = /^\s*(\d+) *[x×] *(\d+) *[x×] *(\d+)/i;

export const dotMine: Format = {
  title: '.mine',
  extensions: ['.mine'],
  resembles: ({ text }) => HEADER.test(text),
  read({ text }) {
    const lines = new LineCursor(this.title, text);
    const header = HEADER.exec(lines.line);
    if (header?.[0] !== lines.line) {
      throw lines.error(
        mustBe('the first line', 'width, height and mines, as in 9x9x10', lines.line),
      );
    }
    const width = lines.integer('the width', header[1], 1, MAX_SIDE);
    const height = lines.integer('the height', header[2], 1, MAX_SIDE);
    const mines = lines.integer('the number of mines', header[3], 0, width * height - 1);
    lines.advance();
    const drawn = takeRows(lines, { width, height });
    expectEnd(lines);

    // `M` is a flagged mine and `m` a covered one. Whatever else is not open counts as covered.
    const rows = drawn.map((row) => row.replace(/[fM]/g, 'F').replace(/[^0-8F]/g, '#'));
    const known = toLayout(drawn, 'mM');
    const layout = countMines(known) < mines ? undefined : known;
    return toPosition(lines, { format: 'mine', rows, mines, layout });
  },
};
