import { loadMinesweeper } from '@games/minesweeper-core';
import type { MinesweeperFile } from '@games/minesweeper-core/formats';
import { ExitCode, InputError, within } from '../errors.ts';
import { print, printJson } from '../io/output.ts';
import { printable } from '../io/text.ts';
import { type Board, checkCanPrint, encodeBoard, encodeJson, openFile, save } from './files.ts';
import { layoutOf } from './layout.ts';
import { formatFor, type OutputFormat } from './output-format.ts';

interface ConvertOptions {
  format?: OutputFormat;
  force?: boolean;
  json?: boolean;
}

export function run(from: string, to: string, options: ConvertOptions): ExitCode {
  const printsJson = to === '-' && options.json;
  const format = options.format ?? (printsJson ? 'json' : formatFor(to));
  if (printsJson && format !== 'json') {
    throw new InputError(`--json and --format ${format} cannot both go to standard output`);
  }
  if (to === '-') checkCanPrint(format);

  const file = openFile(from);
  const data = within(from, () => encode(file, format));
  save(to, data, options.force);

  const kind = format === 'json' ? file.kind : 'board';
  if (to !== '-' && options.json) printJson({ file: to, kind, format });
  else if (to !== '-') print(`wrote ${printable(to)}: ${kind} (${format})`);
  return ExitCode.Success;
}

function encode(file: MinesweeperFile, format: OutputFormat): string | Uint8Array {
  if (format !== 'json' || file.kind === 'board') return encodeBoard(boardOf(file), format);
  if (file.kind === 'recording') return encodeJson(file.replay);
  return encodeJson({ rows: file.rows, mines: file.mines, layout: file.layout });
}

function boardOf(file: MinesweeperFile): Board {
  if (file.kind === 'board') return { layout: file.layout, start: file.start };
  if (file.kind === 'recording') return { layout: layoutOf(loadMinesweeper(file.replay)) };
  if (file.layout) return { layout: file.layout };
  throw new InputError('the position does not tell where its mines are, so only .json can hold it');
}
