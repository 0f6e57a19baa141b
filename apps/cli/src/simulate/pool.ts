// The workers that play a run's batches. Built-in bots play on plain threads. A user's bots play in
// processes (supervisor.ts), which are replaced when a module crashes or hangs.

import { fork } from 'node:child_process';
import { on, once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { CrashedCall } from '../bots/guard.ts';
import { HAS_PROCESS_GROUPS, killGroup } from '../bots/processes.ts';
import { InputError } from '../errors.ts';
import { warn } from '../io/output.ts';
import { sum } from '../results/statistics.ts';
import { addTally } from '../results/tally.ts';
import type { Answer, Batch, BatchResult, Crash, GamesEnded, Job } from './job.ts';

interface PoolWorker {
  /** The games that have ended in the batch that it is playing, if it tells. */
  ended?: number;
  play(batch: Batch): Promise<Answer>;
  stop(): Promise<unknown>;
}

export class WorkerPool {
  readonly #all = new Set<PoolWorker>();
  readonly #idle: PoolWorker[] = [];
  #job: Job;
  #hasWarned = false;
  #isClosed = false;

  constructor(job: Job) {
    this.#job = job;
  }

  /** How many games have ended in the batches that are still being played. */
  get gamesEnded(): number {
    return sum([...this.#all].map(({ ended = 0 }) => ended));
  }

  /**
   * Plays games on the worker that became idle last, which may still have their programs running, or
   * starts one. The caller limits how many play at once.
   */
  play(
    indexes: readonly number[],
    crashedCalls: readonly CrashedCall[] = [],
  ): Promise<BatchResult> {
    return this.#playOn(this.#idle.pop(), { indexes, crashedCalls });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#all].map((worker) => worker.stop()));
  }

  async #playOn(idleWorker: PoolWorker | undefined, batch: Batch): Promise<BatchResult> {
    if (this.#isClosed) throw new Error('the pool is closed');
    const job = this.#job;
    const isBuiltIn = job.bots.every(({ kind }) => kind === 'built-in');
    const worker = idleWorker ?? (isBuiltIn ? startThread(job) : startProcess(job));
    this.#all.add(worker);
    const answer = await worker.play(batch);
    if ('inputError' in answer) throw new InputError(answer.inputError);
    if (!('crash' in answer)) {
      this.#idle.push(worker);
      this.#warnOnce(answer.failureOutsideMove);
      return answer;
    }
    await worker.stop();
    this.#all.delete(worker);

    const { crash } = answer;
    const isNewWorker = !idleWorker;
    if (isNewWorker && !crash.latestCall) throw new InputError(`the bots stopped: ${crash.reason}`);
    // A game that was alone on a new worker has no other game to blame.
    const wasAlone = isNewWorker && job.tracesCallbacks && batch.indexes.length === 1;
    return this.#playAgain(batch, wasAlone ? { culprit: crash.latestCall, ...crash } : crash);
  }

  /** Plays the game that was interrupted on a new worker, and then the rest of its batch. */
  async #playAgain(batch: Batch, { reason, latestCall, culprit }: Crash): Promise<BatchResult> {
    const { indexes } = batch;
    // With no call to blame, the workers from now on record which call started each callback.
    if (!culprit) this.#job = { ...this.#job, tracesCallbacks: true };
    const crashedCalls = culprit
      ? [{ ...culprit, reason }, ...batch.crashedCalls]
      : batch.crashedCalls;
    const interrupted = latestCall ? indexes.indexOf(latestCall.index) : 0;
    const alone = await this.#playOn(undefined, {
      indexes: indexes.slice(interrupted, interrupted + 1),
      crashedCalls,
    });
    if (alone.tally?.outcomes.error === 0) this.#warnOnce(reason);

    const result = await this.play(indexes.slice(0, interrupted), crashedCalls);
    for (const part of [alone, await this.play(indexes.slice(interrupted + 1), crashedCalls)]) {
      result.lines += part.lines;
      result.replays.push(...part.replays);
      if (result.tally && part.tally) addTally(result.tally, part.tally);
    }
    return result;
  }

  #warnOnce(failure: string | undefined): void {
    if (failure === undefined || this.#hasWarned) return;
    this.#hasWarned = true;
    warn(`warning: a bot failed outside any move: ${failure}`);
  }
}

function startThread(job: Job): PoolWorker {
  const thread = new Worker(new URL('./worker.js', import.meta.url), { workerData: { job } });
  return {
    async play(batch) {
      thread.postMessage(batch);
      return (await once(thread, 'message'))[0];
    },
    stop: () => thread.terminate(),
  };
}

function startProcess(job: Job): PoolWorker {
  const child = fork(new URL('./supervisor.js', import.meta.url), {
    detached: HAS_PROCESS_GROUPS,
    serialization: 'advanced',
    stdio: ['ignore', process.stderr, process.stderr, 'ipc'],
  });
  // A crash between batches stays in this queue, as the answer to the next batch.
  const answers = on(child, 'message', { close: ['disconnect'] });
  const exited = new Promise<string>((resolve) => {
    child.on('error', (error) => resolve(error.message));
    child.on('exit', (status, signal) => {
      // A supervisor that was killed from outside has not ended its group.
      if (HAS_PROCESS_GROUPS && child.pid) killGroup(child.pid);
      resolve(signal ?? `status ${status}`);
    });
  });
  // Sending fails if the process has gone, but its last answer or its exit says more.
  const send = (message: Job | Batch): boolean => child.send(message, () => {});
  send(job);
  return {
    async play(batch) {
      send(batch);
      for (;;) {
        const { done, value } = await answers.next();
        if (done) return { inputError: `the bots' process ended with ${await exited}` };
        const message: Answer | GamesEnded = value[0];
        this.ended = 'ended' in message ? message.ended : 0;
        if (!('ended' in message)) return message;
      }
    },
    stop() {
      if (child.connected) child.disconnect();
      return exited;
    },
  };
}
