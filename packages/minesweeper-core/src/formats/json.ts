// This engine's own values, saved as JSON: a replay, a view, or a board.

import { GameError, isRecord, readInteger, readRows, type Unchecked } from '@games/kernel';
import { loadMinesweeper } from '../game.ts';
import { MAX_SIDE } from '../options.ts';
import { readBoard } from './board.ts';
import { toPosition } from './position.ts';
import type { Format, MinesweeperFile } from './types.ts';

/** Well above the checkpoints of the longest replay. Each takes far more memory than text. */
const MOST_CONTAINERS = 500_000;

export const json: Format = {
  title: 'JSON',
  extensions: ['.json'],
  resembles: ({ text }) => /^\s*[{[]\s*["{}]/.test(text),
  read({ text }) {
    try {
      return readValue(parseObject(text));
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      const code = error.code === 'bad-options' ? 'bad-file' : error.code;
      throw new GameError(code, `${this.title}: ${error.message}`);
    }
  },
};

function parseObject(text: string): Unchecked {
  let containers = 0;
  for (const _ of text.matchAll(/[[{]/g)) {
    if (++containers > MOST_CONTAINERS) throw badFile('it has too many lists and objects');
  }
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    const place = position ? ` at character ${position}` : '';
    throw badFile(`the syntax is wrong or cut short${place}`);
  }
  if (isRecord(value)) return value;
  throw badFile('the file must hold one replay, view or board, as an object');
}

function readValue(value: Unchecked): MinesweeperFile {
  if (value.rows !== undefined) {
    const field = value.finalRows === undefined ? 'rows' : 'finalRows';
    const rows = readRows(field, value[field], '#F?012345678', 1, MAX_SIDE);
    const mines = readInteger('mines', value.mines, 0, rows.length * rows[0].length - 1);
    const layout = value.layout === undefined ? undefined : readBoard(value).layout;
    if (layout && (layout.length !== rows.length || layout[0].length !== rows[0].length)) {
      throw badFile('layout must be as large as rows');
    }
    return toPosition({ error: badFile }, { format: 'json', rows, mines, layout });
  }
  if (value.layout !== undefined) return { kind: 'board', format: 'json', ...readBoard(value) };
  if (value.game === undefined && value.moves === undefined) {
    throw badFile('the object is no replay, view or board: it has no moves, rows or layout');
  }
  return { kind: 'recording', format: 'json', replay: loadMinesweeper(value).toReplay() };
}

function badFile(cause: string): GameError {
  return new GameError('bad-file', cause);
}
