import { InputError } from '../errors.ts';
import { count } from '../io/numbers.ts';
import { warn } from '../io/output.ts';
import { MAX_GAMES } from '../limits.ts';
import { readResults } from '../results/read.ts';
import { findDifference, type Run } from '../results/run.ts';
import { type Summary, summarize } from '../results/summary.ts';
import { type Comparison, compareAll } from './compare.ts';
import { type GameSet, Ledger } from './ledger.ts';

const MAX_RUNS = 100;

export interface RunReport extends Summary {
  /** How many games the whole run has. */
  count: number;
  missing: GameSet;
  doubled: GameSet;
  conflicts: number;
  winsBySeat: number[];
}

export interface Report {
  runs: RunReport[];
  comparisons: Comparison[];
  /** By run, how many games took each number of steps. */
  lengths: ReadonlyMap<number, number>[];
}

/** Reads results files. Those whose headers differ only in their shard make one run. */
export function gather(paths: readonly string[]): Report {
  const ledgers: Ledger[] = [];
  for (const path of paths) {
    let ledger: Ledger | undefined;
    for (const entry of readResults(path)) {
      const place = `${path}:${entry.line}`;
      if (entry.kind === 'header') ledger = ledgerFor(entry.run, ledgers, place);
      else if (entry.kind === 'game') ledger?.add(entry.record);
      else if (ledger) warn(`warning: ${place}: the last line is cut short, and is left out`);
    }
    if (!ledger) throw new InputError(`${path}:1: the file is empty, or its header is cut short`);
  }
  return {
    runs: ledgers.map(describeRun),
    comparisons: compareAll(ledgers),
    lengths: ledgers.map(({ lengths }) => lengths),
  };
}

function ledgerFor(shard: Run, ledgers: Ledger[], place: string): Ledger {
  const run = { ...shard, shard: { index: 1, of: 1 } };
  const known = ledgers.find((ledger) => !findDifference(ledger.run, run));
  if (known) return known;
  const games = ledgers.reduce((total, ledger) => total + ledger.run.count, run.count);
  if (ledgers.length === MAX_RUNS || games > MAX_GAMES) {
    const limit = `${MAX_RUNS} runs and ${count(MAX_GAMES, 'game')}`;
    throw new InputError(`${place}: one report holds at most ${limit}`);
  }
  const ledger = new Ledger(run);
  ledgers.push(ledger);
  return ledger;
}

function describeRun(ledger: Ledger): RunReport {
  const { run, tally, conflicts, winsBySeat } = ledger;
  return {
    ...summarize(run, tally),
    count: run.count,
    missing: ledger.missing(),
    doubled: ledger.doubled(),
    conflicts,
    winsBySeat: run.rotate ? winsBySeat : [],
  };
}
