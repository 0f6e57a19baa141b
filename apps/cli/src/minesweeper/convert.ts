// `games convert`: writes a recording, a board or a position in another format.

import type { MinesweeperFile } from '@games/minesweeper-core/formats';
import { ExitCode, within } from '../errors.ts';
import { print, printJson, warn } from '../io/output.ts';
import { printable } from '../io/text.ts';
import { boardOf, firstRevealOf } from './board.ts';
import {
  choosePrintedFormat,
  encodeBoard,
  encodeJson,
  openFile,
  save,
  warnOfLostStart,
} from './files.ts';
import { formatFor, holdsStart, type OutputFormat } from './output-format.ts';
import { formatCell } from './text.ts';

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
  const output = to === '-' ? format : `${to}: ${format}`;
  if (kind !== file.kind)
    warn(`warning: ${output} holds only the mines, not ${describeRest(file)}`);
  if (file.kind === 'board' && file.start && !holdsStart(format))
    warnOfLostStart(output, file.start);
  if (to !== '-' && options.json) printJson({ file: to, kind, format });
  else if (to !== '-') print(`wrote ${printable(to)}: ${kind} (${format})`);
  return ExitCode.Success;
}

/** What a recording or a position has besides its mines. */
function describeRest(file: MinesweeperFile): string {
  if (file.kind !== 'recording') return 'the open cells and flags';
  const first = firstRevealOf(file.replay);
  return first ? `the moves; the game started at ${formatCell(first)}` : 'the moves';
}

function encode(file: MinesweeperFile, format: OutputFormat): string | Uint8Array {
  if (format !== 'json' || file.kind === 'board') return encodeBoard(boardOf(file), format);
  if (file.kind === 'recording') return encodeJson(file.replay);
  return encodeJson({ rows: file.rows, mines: file.mines, layout: file.layout });
}
