// Play from here: a practice game that begins at a position.

import { createMinesweeper } from '@games/minesweeper-core';
import { isNumber } from '../cell.ts';
import { begin } from '../play/current.ts';
import { Session } from '../play/session.ts';
import { settings } from '../saves/settings.ts';

/** `layout` must fit `rows`. */
export function beginPractice(rows: readonly string[], layout: readonly string[]): void {
  const game = createMinesweeper({ layout, questionMarks: settings.value.questionMarks });
  // Opening a 0 opens other cells, which must not each cost a move of their own.
  const opened = new Set<string>();
  rows.forEach((row, y) => {
    [...row].forEach((symbol, x) => {
      if (!isNumber(symbol) || opened.has(`${x} ${y}`)) return;
      const result = game.command({ type: 'reveal', x, y });
      const [event] = result.ok ? result.events : [];
      if (event?.type === 'opened')
        for (const cell of event.cells) opened.add(`${cell.x} ${cell.y}`);
    });
  });
  rows.forEach((row, y) => {
    for (const { index: x } of row.matchAll(/F/g))
      if (!opened.has(`${x} ${y}`)) game.command({ type: 'flag', x, y, to: 'flag' });
  });
  const session = new Session(game, 'shared', { helped: true });
  begin(session);
  session.setPaused(false);
}
