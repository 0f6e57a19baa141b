import type { MinesweeperFile } from '@games/minesweeper-core/formats';
import { ExitCode, within } from '../errors.ts';
import { print, printJson } from '../io/output.ts';
import { printable } from '../io/text.ts';
import { choosePrintedFormat, encodeBoard, encodeJson, openFile, save } from './files.ts';
import { boardOf } from './layout.ts';
import { formatFor, type OutputFormat } from './output-format.ts';

interface ConvertOptions {
  format?: OutputFormat;
  force?: boolean;
  json?: boolean;
}

export function run(from: string, to: string, options: ConvertOptions): ExitCode {
  const format = to === '-' ? choosePrintedFormat(options) : (options.format ?? formatFor(to));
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
