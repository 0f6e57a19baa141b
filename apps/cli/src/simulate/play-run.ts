// Plays a run's games on a pool of workers, and stores them. `simulate` and `tournament` both use it.

import { availableParallelism, constants } from 'node:os';
import { InputError } from '../errors.ts';
import { warn } from '../io/output.ts';
import { count, formatInteger } from '../io/text.ts';
import { checkIsFree, isStored } from '../io/write.ts';
import { type GameRecord, type Run, rangeOf } from '../results/run.ts';
import { fixtureOf } from '../results/tournament.ts';
import { type BatchResult, hasBot, type Job } from './job.ts';
import { lockResults, ResultsFile } from './output.ts';
import type { RunOptions } from './plan.ts';
import { WorkerPool } from './pool.ts';
import { type Progress, showProgress } from './progress.ts';
import { checkReplayFolder, prepareReplayFolder, writeReplay } from './replays.ts';
import { checkSamePlay, readStoredGames, repair, type StoredGames } from './resume.ts';
import { playInOrder } from './schedule.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

type StopSignal = (typeof STOP_SIGNALS)[number];

/** What a command keeps count of while its games are played. */
export interface Totals {
  readonly games: number;
  /** Whether the games so far make the rest needless. */
  readonly isDecided?: boolean;
  /** Adds a game that was stored before. */
  addGame(record: GameRecord): void;
  /** Adds new games, and returns those that are to be stored. */
  addBatch(batch: BatchResult): BatchResult;
  describeProgress(): Partial<Progress>;
}

/** Calls `prepare` once the results are known to be usable. Returns the signal that stopped it, if any. */
export async function playRun(
  job: Job,
  options: RunOptions,
  totals: Totals,
  prepare?: () => void,
): Promise<StopSignal | undefined> {
  const pool = new WorkerPool(job);
  const stop = new AbortController();
  try {
    const stored = await openResults(job, options, totals, pool);
    prepare?.();
    // Until here nothing has been written, so a signal may simply end the process.
    for (const name of STOP_SIGNALS) process.on(name, () => stop.abort(name));
    if (options.out && stored?.needsRepair) await repair(options.out, job);
    if (!totals.isDecided) await playUnplayed(job, options, { stored, totals, pool }, stop.signal);
  } finally {
    await pool.close();
  }
  return stop.signal.reason;
}

/** Says how far a stopped run got, and returns its exit status. */
export function explainStop(
  signal: StopSignal,
  run: Run,
  games: number,
  options: RunOptions,
): number {
  const { start, end } = rangeOf(run);
  const canResume = options.out && (games > 0 || !options.force);
  const advice = canResume ? '; the same command with --resume carries on' : '';
  warn(`stopped at ${formatInteger(games)} of ${count(end - start, 'game')}${advice}`);
  return 128 + constants.signals[signal];
}

/** Locks `--out`, and returns the games in it if the run is resumed. */
async function openResults(
  job: Job,
  { out, resume, force }: RunOptions,
  totals: Totals,
  pool: WorkerPool,
): Promise<StoredGames | undefined> {
  if (out === undefined) return undefined;
  checkIsFree(out, true);
  await lockResults(out);
  if (!isStored(out) || (force && !resume)) return undefined;
  if (!resume) {
    throw new InputError(`${out}: it exists already; --resume carries on, --force overwrites it`);
  }
  const stored = await readStoredGames(out, job, (record) => totals.addGame(record));
  const isFinished = totals.isDecided || unplayedIndexes(job.run, stored).next().done;
  const hasUserBot = hasBot(job, 'module') || hasBot(job, 'program');
  if (hasUserBot && !isFinished && !force) await checkSamePlay(out, stored.sample, pool);
  return stored;
}

async function playUnplayed(
  job: Job,
  options: RunOptions,
  { stored, totals, pool }: { stored?: StoredGames; totals: Totals; pool: WorkerPool },
  signal: AbortSignal,
): Promise<void> {
  const { run } = job;
  const { out, replays, force = false } = options;
  const { start, end } = rangeOf(run);
  const isUnplayed = (index: number): boolean =>
    index >= start && index < end && !stored?.done[index];
  // Shards may share a folder, so each clears its own games, and the last one all after them.
  const isLastShard = end === run.count && options.index === undefined;
  const isObsolete = (index: number): boolean =>
    force && (isUnplayed(index) || (isLastShard && index >= end));
  if (replays !== undefined && !force) checkReplayFolder(replays, run, isUnplayed, options.resume);

  // Nothing is written or replaced before the first result, in case a bot cannot start.
  let file: ResultsFile | undefined;
  let hasStarted = false;
  function startWriting(): void {
    if (hasStarted) return;
    hasStarted = true;
    if (replays !== undefined) prepareReplayFolder(replays, isObsolete);
    if (out !== undefined) file = new ResultsFile(out, run, { isResumed: !!stored, force });
  }

  const decided = new AbortController();
  function deliver(batch: BatchResult): void {
    startWriting();
    const result = totals.addBatch(batch);
    for (const [index, text] of result.replays) writeReplay(replays as string, index, text);
    file?.append(result.lines);
    if (totals.isDecided) decided.abort();
  }

  const [total, resumed] = [end - start, totals.games];
  // Batches are delivered in order, so `totals` stands still behind a slow one.
  let played = resumed;
  const hideProgress = showProgress(() => {
    return { done: played + pool.gamesEnded, total, resumed, ...totals.describeProgress() };
  });
  try {
    await playInOrder({
      indexes: unplayedIndexes(run, stored),
      total: total - resumed,
      workers: Math.min(options.workers ?? availableParallelism(), total - resumed),
      batchSize: hasBot(job, 'program') ? options.batch : undefined,
      groupOf: hasBot(job, 'program') ? pairingsOf(run) : undefined,
      async play(indexes) {
        const result = await pool.play(indexes);
        played += indexes.length;
        return result;
      },
      deliver,
      signal: AbortSignal.any([signal, decided.signal]),
    });
    // A run with no games still gets its header, unless it was stopped before overwriting a file.
    if (!(signal.aborted && force)) startWriting();
  } finally {
    hideProgress();
    file?.close();
  }
}

/** A worker starts programs for each pairing, except in a sequential test, where both play throughout. */
function pairingsOf({ tournament }: Run): ((index: number) => number) | undefined {
  if (!tournament || tournament.sprt) return undefined;
  return (index) => fixtureOf(tournament, index).pairing;
}

function* unplayedIndexes(run: Run, stored: StoredGames | undefined): Generator<number> {
  const { start, end } = rangeOf(run);
  for (let index = start; index < end; index++) if (!stored?.done[index]) yield index;
}
