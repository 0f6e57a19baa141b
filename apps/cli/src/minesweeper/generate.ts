// `games generate`: writes random or no-guess boards.

import { extname, join } from 'node:path';
import {
  createMinesweeper,
  definition,
  type MinesweeperConfig,
  type Point,
} from '@games/minesweeper-core';
import {
  type BbbvRangeOptions,
  generateInBbbvRange,
  generateNoGuess,
} from '@games/minesweeper-core/solver';
import { readRunSettings } from '../args/settings.ts';
import { ExitCode, InputError } from '../errors.ts';
import { plugin } from '../games/minesweeper/index.ts';
import { print, printJson, printJsonItem } from '../io/output.ts';
import { printable } from '../io/text.ts';
import { checkIsFree, isFolder } from '../io/write.ts';
import { layoutOf } from './board.ts';
import { choosePrintedFormat, encodeBoard, save, warnOfLostStart } from './files.ts';
import { ENDINGS, formatFor, holdsStart, type OutputFormat } from './output-format.ts';
import { formatCell } from './text.ts';

interface GenerateOptions {
  set?: string[];
  /** False with `--no-guess`. */
  guess: boolean;
  '3bv'?: BbbvRangeOptions['bbbv'];
  start?: Point;
  count?: number;
  seed?: string;
  out?: string;
  format?: OutputFormat;
  force?: boolean;
  json?: boolean;
}

type RandomConfig = Exclude<MinesweeperConfig, { layout: readonly string[] }>;

interface Generated {
  seed: string;
  layout: string[];
  start: Point;
}

export async function run(options: GenerateOptions): Promise<ExitCode> {
  const { count = 1, force, json } = options;
  const config = await readConfig(options);
  const start = readStart(config, options.start);
  const { format, paths } = planOutput(options);
  for (const path of paths) checkIsFree(path, force);
  // Boards that are only printed are of no use once the reader has closed the pipe.
  if (options.out === undefined) process.stdout.once('error', () => process.exit());
  if (paths.length === 0 && !holdsStart(format)) warnOfLostStart(format, start);

  for (let index = 0; index < count; index++) {
    const board = makeBoard({ ...config, seed: `${config.seed}:${index}` }, start, options);
    const file = paths[index];
    if (file) save(file, encodeBoard(board, format), force);
    if (json) {
      if (options.count === undefined) printJson({ ...board, file });
      else printJsonItem({ ...board, file }, index, count);
    } else if (file) {
      print(`wrote ${printable(file)}: start at ${formatCell(start)}`);
    } else {
      if (index > 0 && /^(grid|chat)/.test(format)) print();
      save('-', encodeBoard(board, format));
    }
    // A reader that has closed the pipe is noticed only between turns of the event loop.
    await new Promise(setImmediate);
  }
  return ExitCode.Success;
}

async function readConfig(options: GenerateOptions): Promise<RandomConfig> {
  const settings = await readRunSettings(plugin, options.set);
  const config = definition.parseOptions({ ...settings, seed: options.seed });
  if (config.layout) throw new InputError('a layout leaves nothing to generate');
  if (!options.guess && config.placement !== 'uniform') {
    throw new InputError(`--no-guess cannot go with placement "${config.placement}"`);
  }
  if (config.firstClick === 'any') {
    throw new InputError('firstClick must be safe or opening, so that a board has a safe start');
  }
  return config;
}

function readStart({ width, height }: RandomConfig, start: Point | undefined): Point {
  if (!start) return { x: width >> 1, y: height >> 1 };
  if (start.x < width && start.y < height) return start;
  throw new InputError(`--start ${formatCell(start)} is off the ${width}×${height} board`);
}

/** With no paths, the boards go to standard output. */
function planOutput(options: GenerateOptions): { format: OutputFormat; paths: string[] } {
  const { out = '-', count = 1 } = options;
  if (out === '-') return { format: readPrintedFormat(options), paths: [] };
  const ending = extname(out);
  const namesFolder = /[\\/]$/.test(out) || (ending === '' && count > 1) || isFolder(out);
  const format = options.format ?? (namesFolder || ending === '' ? 'grid' : formatFor(out));
  const pathOf = (index: number): string => {
    if (namesFolder) return join(out, `${index}${ENDINGS[format][0]}`);
    return count === 1 ? out : `${out.slice(0, -ending.length)}-${index}${ending}`;
  };
  return { format, paths: Array.from({ length: count }, (_, index) => pathOf(index)) };
}

function readPrintedFormat(options: GenerateOptions): OutputFormat {
  const { format, count = 1, json } = options;
  if (!json && count > 1 && (format === 'mbf' || format === 'json')) {
    throw new InputError(`several boards as ${format} need --out, or else --json`);
  }
  return choosePrintedFormat(options);
}

function makeBoard(config: RandomConfig, start: Point, options: GenerateOptions): Generated {
  const { width, height, mines, seed, firstClick, placement } = config;
  const { guess, '3bv': bbbv } = options;
  const board = { width, height, mines, start, seed };
  if (bbbv) {
    const rules = { bbbv, noGuess: !guess, firstClick, placement };
    return { seed, ...generateInBbbvRange({ ...board, ...rules }) };
  }
  if (!guess) return { seed, ...generateNoGuess(board) };
  const game = createMinesweeper(config);
  game.command({ type: 'reveal', ...start });
  return { seed, layout: layoutOf(game), start };
}
