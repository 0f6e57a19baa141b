// `games inspect`: prints each file's statistics and the player's guesses.

import type { Guess } from '@games/minesweeper-core/solver';
import { ExitCode, within } from '../errors.ts';
import { readEach } from '../io/each-file.ts';
import { colors } from '../io/output.ts';
import { printable } from '../io/text.ts';
import { type Facts, factsOf } from './facts.ts';
import { openFile } from './files.ts';
import { formatCell, formatRisk, formatSeconds } from './text.ts';

interface InspectOptions {
  /** False with `--no-guesses`. */
  guesses: boolean;
  json?: boolean;
}

export async function run(paths: string[], { guesses, json }: InspectOptions): Promise<ExitCode> {
  let described = 0;
  const refusals = await readEach(paths, {
    read(path) {
      const file = openFile(path);
      return within(path, () => factsOf(file, guesses));
    },
    describe: (path, facts) => (described++ > 0 ? '\n' : '') + describe(path, facts).join('\n'),
    json,
  });
  return refusals.length > 0 ? ExitCode.BadInput : ExitCode.Success;
}

function describe(path: string, facts: Facts): string[] {
  const { timeMs, efficiency, bbbvPerSecond, guesses } = facts;
  const fields = {
    player: facts.player,
    program: facts.program,
    width: facts.width,
    height: facts.height,
    mines: facts.mines,
    status: facts.status,
    time: timeMs === null ? null : formatSeconds(timeMs),
    '3BV': facts.bbbv,
    '3BV solved': facts.bbbvSolved,
    '3BV/s': bbbvPerSecond?.toFixed(2),
    openings: facts.openings,
    islands: facts.islands,
    ZiNi: facts.zini,
    clicks: facts.clicks,
    efficiency: efficiency === null ? null : `${Math.round(efficiency * 100)}%`,
    guesses: guesses && summarise(guesses),
  };
  return [
    `${colors.bold(printable(path))}: ${facts.kind} (${facts.format})`,
    ...Object.entries(fields)
      .filter(([, value]) => value !== null && value !== undefined)
      .map(([name, value]) => `  ${name.padEnd(11)} ${printable(String(value))}`),
    ...(guesses ?? []).map(describeGuess),
  ];
}

function summarise(guesses: readonly Guess[]): string {
  if (guesses.length === 0) return 'none';
  const needless = guesses.filter(({ safe }) => safe).length;
  return `${guesses.length - needless} forced, ${needless} with a safe cell to be had`;
}

function describeGuess(guess: Guess): string {
  const { step, timeMs, type, risk, lowestRisk, safe, exact, hit } = guess;
  const choice = safe
    ? colors.yellow(`${formatCell(safe)} was safe`)
    : `no safe cell, lowest risk ${formatRisk(lowestRisk)}`;
  return [
    `    step ${String(step).padEnd(4)}`,
    formatSeconds(timeMs).padStart(9),
    `${type} ${formatCell(guess)}`.padEnd(12),
    `risk ${formatRisk(risk, exact).padStart(6)}`,
    hit ? `${choice}; ${colors.red('hit a mine')}` : choice,
  ].join('  ');
}
