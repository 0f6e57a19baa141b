import { availableParallelism, constants } from 'node:os';
import { ExitCode, InputError } from '../errors.ts';
import { count, formatInteger } from '../io/numbers.ts';
import { print, printJson, warn } from '../io/output.ts';
import { checkIsFree, isStored } from '../io/write.ts';
import { type Run, rangeOf } from '../results/run.ts';
import { formatSummary, summarize } from '../results/summary.ts';
import { addTally, createTally, type Tally } from '../results/tally.ts';
import { hasBot, type Job } from './job.ts';
import { createOutput } from './output.ts';
import { planJob, type SimulateOptions } from './plan.ts';
import { Pool } from './pool.ts';
import { showProgress } from './progress.ts';
import { checkReplayFolder, createReplayFolder } from './replays.ts';
import { recover } from './resume.ts';
import { playInOrder } from './schedule.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Where a run starts from. */
interface Start {
  tally: Tally;
  isResumed: boolean;
  isDue(index: number): boolean;
}

export async function run(game: string, options: SimulateOptions): Promise<number> {
  const job = await planJob(game, options);
  const start = findStart(job.run, options);
  if (job.replays && !options.force) checkReplayFolder(job.replays.folder, job.run, start);

  const stop = new AbortController();
  for (const name of STOP_SIGNALS) process.on(name, () => stop.abort(name));
  await playRun(job, start, options, stop.signal);

  const summary = summarize(job.run, start.tally);
  if (options.json) printJson(summary);
  else print(formatSummary(summary));
  if (stop.signal.aborted) {
    const advice = options.out ? '; the same command with --resume carries on' : '';
    warn(
      `stopped at ${formatInteger(summary.games)} of ${count(sizeOf(job.run), 'game')}${advice}`,
    );
    return 128 + constants.signals[stop.signal.reason as (typeof STOP_SIGNALS)[number]];
  }
  return summary.outcomes.error > 0 ? ExitCode.CheckFailed : ExitCode.Success;
}

function sizeOf(run: Run): number {
  const { start, end } = rangeOf(run);
  return end - start;
}

function findStart(run: Run, { out, resume, force }: SimulateOptions): Start {
  const exists = out !== undefined && isStored(out);
  if (out !== undefined) checkIsFree(out, true);
  if (exists && !resume && !force) {
    throw new InputError(`${out}: it exists already; --resume carries on, --force overwrites it`);
  }
  const recovered = exists && resume ? recover(out, run) : undefined;
  const { start, end } = rangeOf(run);
  return {
    tally: recovered?.tally ?? createTally(run),
    isResumed: recovered !== undefined,
    isDue: (index) => index >= start && index < end && !recovered?.done[index],
  };
}

async function playRun(
  job: Job,
  { tally, isResumed, isDue }: Start,
  options: SimulateOptions,
  signal: AbortSignal,
): Promise<void> {
  const total = sizeOf(job.run);
  const resumed = tally.games;
  const workers = Math.max(1, Math.min(options.workers ?? availableParallelism(), total - resumed));
  const pool = new Pool(job, workers);
  const hide = showProgress(() => ({
    done: tally.games,
    total,
    errors: tally.outcomes.error,
    resumed,
  }));
  const output =
    options.out === undefined
      ? undefined
      : createOutput(options.out, { run: job.run, isResumed, force: options.force });
  try {
    await Promise.race([
      pool.loadBots(),
      new Promise((stop) => signal.addEventListener('abort', stop)),
    ]);
    if (signal.aborted) return;
    if (job.replays) createReplayFolder(job.replays.folder);
    await playInOrder({
      indexes: dueIndexes(job.run, isDue),
      total: total - resumed,
      workers,
      batchSize: hasBot(job, 'program') ? options.batch : undefined,
      play: (indexes) => pool.play(indexes),
      deliver(result) {
        output?.write(result.lines);
        addTally(tally, result.tally);
      },
      signal,
    });
    // A shard with no games still has its header.
    if (!signal.aborted) output?.write('');
  } finally {
    hide();
    output?.close();
    await pool.close();
  }
}

function* dueIndexes(run: Run, isDue: Start['isDue']): Generator<number> {
  const { start, end } = rangeOf(run);
  for (let index = start; index < end; index++) if (isDue(index)) yield index;
}
