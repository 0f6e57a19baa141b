// Reads the `.mine` positions of JSMinesweeper, Minesweeper Coach and Minesweeper Explorer:
// a `WxHxM` line, the rows, and perhaps a footer such as "Game created by …".

import { mustBe, quote } from '@games/kernel';
import { MAX_SIDE } from '../../setup/options.ts';
import { LineCursor } from '../cursor.ts';
import { countMines, toLayout, toPosition } from '../layout.ts';
import { firstLines, isTitle, takeRows } from '../lines.ts';
import type { FormatReader } from '../types.ts';

const HEADER = /^\s*(\d+) *[x×] *(\d+) *[x×] *(\d+)/i;

export const dotMine: FormatReader = {
  title: '.mine',
  extensions: ['.mine'],
  matches: ({ text }) => HEADER.test(firstLines(text).find((line) => !isTitle(line)) ?? ''),
  read({ text }) {
    const lines = new LineCursor(this.title, text);
    while (isTitle(lines.line)) lines.advance();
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
    // The programs ignore all that follows, but another row shows that the height is wrong.
    if (lines.line.length === width && !isTitle(lines.line)) {
      throw lines.error(`${quote(lines.line)} follows the board's last row`);
    }

    // `M` is a flagged mine and `m` a covered one. An unknown character is a covered cell.
    // But beside a sure symbol for those, and with no `0`, a blank is another solver's zero.
    const cells = drawn.join('');
    const blank = /[H#]/i.test(cells) && !cells.includes('0') ? '0' : '#';
    const rows = drawn.map((row) =>
      row
        .replace(/[._-]/g, blank)
        .replace(/[fM]/g, 'F')
        .replace(/[^0-8F]/g, '#'),
    );
    const known = toLayout(drawn, 'mM');
    const layout = countMines(known) < mines ? undefined : known;
    return toPosition(lines, { format: 'mine', rows, mines, layout });
  },
};
