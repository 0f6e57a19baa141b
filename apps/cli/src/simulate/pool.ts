import { Piscina } from 'piscina';
import type { Fault } from '../bots/guard.ts';
import { createHeartbeat, lastCall, watch } from '../bots/heartbeat.ts';
import { tooSlow } from '../bots/line-process.ts';
import { superviseProcesses } from '../bots/processes.ts';
import { InputError, messageOf } from '../errors.ts';
import { addTally } from '../results/tally.ts';
import { type Batch, type BatchResult, hasBot, type Job } from './job.ts';

/** How much longer than a move it may take to start a worker and load its modules. */
const LOADING_MS = 20_000;

/** Worker threads that play batches of games, and are replaced when a bot brings one down. */
export class Pool {
  readonly #job: Job;
  readonly #threads: Piscina<Batch, BatchResult | { refusal: string }>;
  readonly #finishProcesses = superviseProcesses();
  #isClosed = false;

  constructor(job: Job, workers: number) {
    this.#job = job;
    this.#threads = new Piscina({
      filename: new URL('./worker.js', import.meta.url).href,
      workerData: job,
      minThreads: workers,
      maxThreads: workers,
      // Idle workers must go on listening to their bots' programs.
      atomics: 'disabled',
      recordTiming: false,
    });
    // A worker that dies between batches is replaced, and no game is the worse for it.
    this.#threads.on('error', () => {});
  }

  /** Rejects with what is wrong with a module, if one cannot be loaded. */
  async loadBots(): Promise<void> {
    if (hasBot(this.#job, 'module')) await this.play([]);
  }

  async play(
    indexes: readonly number[],
    faults: readonly Fault[] = [],
    isRetry = false,
  ): Promise<BatchResult> {
    const heartbeat = createHeartbeat();
    const answer = await this.#runWatched({ indexes, faults, heartbeat });
    if ('refusal' in answer) throw new InputError(answer.refusal);
    if (!('crash' in answer)) return answer;

    const call = lastCall(heartbeat);
    if (call) return this.#playAround(indexes, { ...call, reason: answer.crash }, faults);
    // What a bot left running in an earlier batch can bring a worker down before the first call.
    if (indexes.length > 0 && !isRetry) return this.play(indexes, faults, true);
    const modules = this.#job.bots.filter(({ kind }) => kind === 'module').map(({ name }) => name);
    throw new InputError(`${[...new Set(modules)].join(' or ')} did not load: ${answer.crash}`);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#finishProcesses();
    await this.#threads.destroy();
  }

  /** Splits the batch after the fault, so that the next one does not cost these games again. */
  async #playAround(
    indexes: readonly number[],
    fault: Fault,
    earlier: readonly Fault[],
  ): Promise<BatchResult> {
    const split = indexes.indexOf(fault.index) + 1;
    const result = await this.play(indexes.slice(0, split), [fault, ...earlier]);
    if (split === indexes.length) return result;
    const rest = await this.play(indexes.slice(split), earlier);
    addTally(result.tally, rest.tally);
    return { lines: result.lines + rest.lines, tally: result.tally };
  }

  async #runWatched(batch: Batch): Promise<BatchResult | { refusal: string } | { crash: string }> {
    if (!hasBot(this.#job, 'module')) return this.#threads.run(batch);
    const { timeoutMs } = this.#job;
    const waitsForProgram = hasBot(this.#job, 'program') && batch.indexes.length > 0;
    const betweenCallsMs = waitsForProgram ? Infinity : timeoutMs + LOADING_MS;
    const hang = new AbortController();
    const unwatch = watch(batch.heartbeat, { inCallMs: timeoutMs, betweenCallsMs }, () =>
      hang.abort(),
    );
    try {
      return await this.#threads.run(batch, { signal: hang.signal });
    } catch (error) {
      if (this.#isClosed) throw error;
      return { crash: hang.signal.aborted ? tooSlow(timeoutMs) : describeCrash(error) };
    } finally {
      unwatch();
    }
  }
}

function describeCrash(error: unknown): string {
  if ((error as NodeJS.ErrnoException)?.code === 'ERR_WORKER_OUT_OF_MEMORY') {
    return 'it ran out of memory';
  }
  return messageOf(error).replace(/^worker exited with code:/, 'it exited with status');
}
