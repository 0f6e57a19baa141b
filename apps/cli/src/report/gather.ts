// Reads results files into the data of a report, which the other files here only format.

import { InputError } from '../errors.ts';
import { warn } from '../io/output.ts';
import { count } from '../io/text.ts';
import { MAX_GAMES } from '../limits.ts';
import { readResults } from '../results/read.ts';
import {
  findDifference,
  type GameRecord,
  isTournament,
  type Run,
  type TournamentRun,
} from '../results/run.ts';
import { type Summary, summarize } from '../results/summary.ts';
import { Scoreboard } from '../standings/scoreboard.ts';
import { type Comparisons, compareAll } from './compare.ts';
import { MergedRun } from './merged-run.ts';
import { type Gaps, SeenGames } from './seen-games.ts';

const MAX_RUNS = 100;

export interface RunReport extends Summary, Gaps {
  /** How many games the whole run has. */
  count: number;
  winsBySeat: number[];
}

export interface Report extends Comparisons {
  runs: RunReport[];
  /** By run, how many games took each number of steps. */
  lengths: ReadonlyMap<number, number>[];
  /** A tournament is reported by itself, so there are then no `runs`. */
  tournament?: MergedTournament;
}

class MergedTournament {
  readonly scoreboard: Scoreboard;
  readonly seenGames: SeenGames;

  constructor(readonly run: TournamentRun) {
    this.scoreboard = new Scoreboard(run);
    this.seenGames = new SeenGames(run.count);
  }

  add(record: GameRecord): void {
    if (this.seenGames.add(record)) this.scoreboard.add(record);
  }
}

type Merged = MergedRun | MergedTournament;

/** Files whose headers differ only in their shard make one run. */
export function gather(paths: readonly string[]): Report {
  const all: Merged[] = [];
  for (const path of paths) {
    let merged: Merged | undefined;
    for (const entry of readResults(path)) {
      const place = `${path}:${entry.line}`;
      if (entry.kind === 'header') merged = findOrAddRun(entry.run, all, place);
      else if (entry.kind === 'game') merged?.add(entry.record);
      else if (merged) warn(`warning: ${place}: the last line is cut short, and is left out`);
    }
    if (!merged) throw new InputError(`${path}:1: the file is empty, or its header is cut short`);
  }
  const runs = all.filter((merged) => merged instanceof MergedRun);
  return {
    tournament: all.find((merged) => merged instanceof MergedTournament),
    runs: runs.map(describeRun),
    ...compareAll(runs),
    lengths: runs.map(({ lengths }) => lengths),
  };
}

function findOrAddRun(shard: Run, runs: Merged[], place: string): Merged {
  const run = { ...shard, shard: { index: 1, of: 1 } };
  const known = runs.find((merged) => !findDifference(merged.run, run));
  if (known) return known;
  const first = runs[0]?.run;
  if (first && (first.tournament || run.tournament)) {
    const cause =
      first.tournament && run.tournament
        ? `its ${findDifference(run, first)}`
        : 'only one is a tournament';
    throw new InputError(
      `${place}: a tournament is reported by itself, and this is another run: ${cause}`,
    );
  }
  const games = runs.reduce((total, merged) => total + merged.run.count, run.count);
  if (runs.length === MAX_RUNS || games > MAX_GAMES) {
    const limit = `${MAX_RUNS} runs and ${count(MAX_GAMES, 'game')}`;
    throw new InputError(`${place}: one report holds at most ${limit}`);
  }
  const merged = isTournament(run) ? new MergedTournament(run) : new MergedRun(run);
  runs.push(merged);
  return merged;
}

function describeRun(merged: MergedRun): RunReport {
  const { run, tally, seenGames, winsBySeat } = merged;
  return {
    ...summarize(run, tally),
    count: run.count,
    ...seenGames.findGaps(),
    winsBySeat: run.rotate ? winsBySeat : [],
  };
}
