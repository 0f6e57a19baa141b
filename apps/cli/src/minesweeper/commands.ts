import { type Command, InvalidArgumentError, Option } from 'commander';
import { defineCommand, forceOption, jsonOption, setOption } from '../args/define-command.ts';
import { integer, oneOf, parseStep } from '../args/values.ts';
import { OUTPUT_FORMATS } from './output-format.ts';

const ONE_REPLAY =
  'games simulate minesweeper --bot fast --games 1 --seed demo --set preset=hard --replays replays';

/** The commands that only Minesweeper has. This file is loaded on every start, so keep it light. */
export function minesweeperCommands(): Command[] {
  return [solve(), generate(), inspect(), convert()];
}

function solve(): Command {
  return defineCommand({
    name: 'solve',
    summary: "print a Minesweeper position's mine probabilities and its best move",
    examples: [
      "printf '4x3x3\\n01HH\\n12HH\\nHHHH\\n' > position.mine",
      'games solve position.mine',
      'games solve position.mine --json',
    ],
    load: () => import('./solve.ts'),
  })
    .argument('<position>', 'a position, a board, a recording or a replay; - is standard input')
    .option('--mines <count>', 'the mine count of a grid that gives none', integer(0, 2048 ** 2))
    .option(
      '--at <step>',
      'in a recording, the position after this many steps, or at the "end" (default: the last one in play)',
      parseStep,
    )
    .option('--budget <work>', 'the most work to do before estimating', integer(0, 1e9))
    .addOption(jsonOption());
}

function generate(): Command {
  return defineCommand({
    name: 'generate',
    summary: 'write Minesweeper boards, at random or free of guesses',
    examples: [
      'games generate --set preset=hard --no-guess --seed demo',
      'games generate --set preset=hard --3bv 130-150 --seed demo --format tatham',
      'games generate --set width=12 --set mines=20 --start 0,0 --count 3 --out boards',
    ],
    load: () => import('./generate.ts'),
  })
    .addOption(setOption())
    .option('--no-guess', 'only boards that logic alone clears from the start')
    .option('--3bv <range>', 'only boards with this 3BV: 120-150, 120, 120- or -150', parseRange)
    .option('--start <x,y>', 'the cell to open first, from 0 (default: the middle)', parseCell)
    .option('--count <count>', 'how many boards', integer(1, 1_000_000))
    .option('--seed <text>', 'the same seed gives the same boards (default: drawn)')
    .option('--out <path>', 'a file, numbered if there are several, or a folder')
    .addOption(formatOption('by the ending of --out, or else grid'))
    .addOption(forceOption())
    .addOption(jsonOption());
}

function inspect(): Command {
  return defineCommand({
    name: 'inspect',
    summary: 'print the statistics and the guesses of Minesweeper recordings and boards',
    examples: [ONE_REPLAY, 'games inspect replays/0.json'],
    load: () => import('./inspect.ts'),
  })
    .argument('<file...>', 'AVF, RMV, EVF, MVF or RAWVF recordings, replays, boards or positions')
    .option('--no-guesses', 'leave out the guesses, which take long on a very large board')
    .addOption(jsonOption());
}

function convert(): Command {
  return defineCommand({
    name: 'convert',
    summary: 'turn a Minesweeper recording into a replay or a board, or one board into another',
    examples: [
      'games generate --seed demo --out board.txt',
      'games convert board.txt board.mbf',
      'games convert board.mbf - --format hex',
      'games convert board.txt - --format chat-emoji',
    ],
    load: () => import('./convert.ts'),
  })
    .argument('<in>', 'any file that inspect reads; - is standard input')
    .argument('<out>', 'a .json, .mbf, .abf, .hex or .txt file; - is standard output')
    .addOption(formatOption('by the ending of <out>'))
    .addOption(forceOption())
    .addOption(jsonOption());
}

function formatOption(fallback: string): Option {
  const description = `${OUTPUT_FORMATS.join(', ')} (default: ${fallback})`;
  return new Option('--format <name>', description).argParser(oneOf(OUTPUT_FORMATS));
}

function parseCell(text: string): { x: number; y: number } {
  const [, x, y] = /^\s*(\d{1,4})\s*[, ]\s*(\d{1,4})\s*$/.exec(text) ?? [];
  if (!x) throw new InvalidArgumentError('It must be a column and a row, such as 3,4.');
  return { x: Number(x), y: Number(y) };
}

function parseRange(text: string): { min?: number; max?: number } {
  const [, low, dash, high] = /^(\d{1,9})? *([-–,:]|\.\.)? *(\d{1,9})?$/.exec(text.trim()) ?? [];
  const [min, max] = [low, dash ? high : low].map((end) => (end ? Number(end) : undefined));
  if ((low || high) && (dash || !high) && (min ?? 0) <= (max ?? Infinity)) return { min, max };
  throw new InvalidArgumentError(
    'It must be a range, lowest first, such as 120-150, 120- or -150.',
  );
}
