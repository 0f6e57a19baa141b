// Reads this engine's own JSON: a replay, a view, or a board.

import {
  type ErrorDetails,
  GameError,
  isRecord,
  readInteger,
  readRows,
  type Unchecked,
} from '@games/kernel';
import { loadMinesweeper } from '../game/game.ts';
import { MAX_SIDE } from '../setup/options.ts';
import { readBoard } from './boards/write.ts';
import { toPosition } from './layout.ts';
import type { FormatReader, MinesweeperFile } from './types.ts';

/** Parsed lists and objects take far more memory than their text. No replay has so many. */
const MAX_CONTAINERS = 500_000;

const UNKNOWN_FORMAT: ErrorDetails = { reason: 'unknown-format' };

export const json: FormatReader = {
  title: 'JSON',
  extensions: ['.json'],
  matches: ({ text }) => /^\s*[{[]\s*["{}]/.test(text),
  read({ text }) {
    try {
      return readValue(parseObject(text));
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      const code = error.code === 'bad-options' ? 'bad-file' : error.code;
      throw new GameError(code, `${this.title}: ${error.message}`, error.details);
    }
  },
};

function parseObject(text: string): Unchecked {
  let containers = 0;
  for (const _ of text.matchAll(/[[{]/g)) {
    if (++containers > MAX_CONTAINERS) {
      throw badFile('it has too many lists and objects', {
        reason: 'too-large',
        unit: 'values',
        max: MAX_CONTAINERS,
      });
    }
  }
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw badFile('the syntax is wrong or cut short', { reason: 'not-json' });
  }
  if (isRecord(value)) return value;
  throw badFile('the file must hold one replay, view or board, as an object', UNKNOWN_FORMAT);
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
    throw badFile(
      'the object is no replay, view or board: it has no moves, rows or layout',
      UNKNOWN_FORMAT,
    );
  }
  return { kind: 'recording', format: 'json', replay: loadMinesweeper(value).toReplay() };
}

function badFile(cause: string, details?: ErrorDetails): GameError {
  return new GameError(
    'bad-file',
    cause,
    details ?? { reason: 'damaged-file', format: json.title },
  );
}
