// `games solve`: prints a position's mine probabilities and its best move.

import { createMinesweeper, definition, openReplay, type Point } from '@games/minesweeper-core';
import type { MinesweeperFile, RecordingFile } from '@games/minesweeper-core/formats';
import { type Analysis, analyze, type Position } from '@games/minesweeper-core/solver';
import { findStep, type StepChoice } from '../args/values.ts';
import { ExitCode, InputError, within } from '../errors.ts';
import { colors, print, printJson } from '../io/output.ts';
import { openFile } from './files.ts';
import { formatCell, formatRisk } from './text.ts';

interface SolveOptions {
  mines?: number;
  at?: StepChoice;
  budget?: number;
  json?: boolean;
}

const MAX_CELLS_LISTED = 20;

export function run(path: string, options: SolveOptions): ExitCode {
  const file = openFile(path, options.mines);
  const { rows, mines } = within(path, () => positionOf(file, options));
  const analysis = within(path, () => analyze({ rows, mines }, { budget: options.budget }));
  if (options.json) printJson({ rows, ...analysis });
  else print([...drawProbabilities(rows, analysis), '', ...describe(analysis)].join('\n'));
  return ExitCode.Success;
}

function positionOf(file: MinesweeperFile, { at, mines }: SolveOptions): Position {
  if (file.kind !== 'recording' && at !== undefined) {
    throw new InputError(`--at needs a recording, and this is a ${file.kind}`);
  }
  const position = file.kind === 'recording' ? recordedPosition(file, at) : staticPosition(file);
  if (mines === undefined || mines === position.mines) return position;
  throw new InputError(`--mines is ${mines}, but the file has ${position.mines}`);
}

/** A board is opened at its start, if it names one. */
function staticPosition(file: Exclude<MinesweeperFile, RecordingFile>): Position {
  if (file.kind === 'position') return file;
  const game = createMinesweeper({ layout: file.layout });
  if (file.start) game.command({ type: 'reveal', ...file.start });
  return playerView(game.view());
}

/** The position at step `at`. For a finished game, the default is the one before the last move. */
function recordedPosition({ replay }: RecordingFile, at: StepChoice | undefined): Position {
  const viewer = openReplay(definition, replay);
  const lastInPlay = viewer.length - (viewer.result ? 1 : 0);
  return playerView(viewer.seek(findStep(viewer, at ?? lastInPlay)));
}

function playerView({ rows, finalRows, mines }: Position): Position {
  return { rows: finalRows ?? rows, mines };
}

function drawProbabilities(rows: readonly string[], { probabilities, best }: Analysis): string[] {
  const columns = probabilities[0]?.map((_, x) => String(x)) ?? [];
  const cellWidth = Math.max(3, String(columns.length - 1).length + 1);
  const margin = String(rows.length - 1).length;
  const ruler = ' '.repeat(margin + 1) + columns.map((x) => x.padStart(cellWidth)).join('');
  const lines = probabilities.map((chances, y) => {
    const cells = chances.map((chance, x) => {
      const isBest = x === best?.x && y === best.y;
      const text = `${isBest ? '>' : ''}${formatProbability(chance, rows[y]?.[x])}`.padStart(
        cellWidth,
      );
      return isBest ? colors.inverse(text) : tint(text, chance);
    });
    return `${colors.gray(`${String(y).padStart(margin)}:`)}${cells.join('')}`;
  });
  const legend = '+ safe   * mine   01-99 percent chance of a mine   . and 1-8 open   > best move';
  return [colors.gray(ruler), ...lines, '', colors.gray(legend)];
}

function formatProbability(chance: number | null, symbol = ''): string {
  if (chance === null) return symbol.replace('0', '.');
  if (chance === 0 || chance === 1) return chance === 0 ? '+' : '*';
  // Never round to 0 or 100, which would look certain.
  return String(Math.min(99, Math.max(1, Math.round(chance * 100)))).padStart(2, '0');
}

function tint(text: string, chance: number | null): string {
  if (chance === null) return colors.gray(text);
  if (chance === 0) return colors.green(text);
  return chance === 1 ? colors.red(text) : text;
}

function describe({ safe, mines, probabilities, exact, best }: Analysis): string[] {
  const risk = best && probabilities[best.y]?.[best.x];
  const verdict = risk ? `a guess with a risk of ${formatRisk(risk, exact)}` : 'which is safe';
  return [
    `safe   ${listCells(safe)}`,
    `mines  ${listCells(mines)}`,
    `best   ${best ? `reveal ${formatCell(best)}, ${verdict}` : 'none: every safe cell is open'}`,
    ...(exact ? [] : ['The percentages are estimates: a higher --budget may make them exact.']),
  ];
}

function listCells(cells: readonly Point[]): string {
  const listed = cells.slice(0, MAX_CELLS_LISTED).map(formatCell).join(' ') || 'none';
  const more = cells.length - MAX_CELLS_LISTED;
  return more > 0 ? `${listed} and ${more} more` : listed;
}
