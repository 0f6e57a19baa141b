// Gives a worker one job at a time, and can stop it in the middle of one.

import { Problem } from '../../shell/files/problem.ts';
import { words } from './words.ts';

type JobList = Record<string, (input: never) => unknown>;
type Output<Job extends JobList[string]> = Awaited<ReturnType<Job>>;

export class JobQueue<Jobs extends JobList> {
  readonly #createWorker: () => Worker;
  #worker: Worker | undefined;
  #last: Promise<unknown> = Promise.resolve();
  /** Ends the job that is running, with no result. */
  #abandon: (() => void) | undefined;

  constructor(createWorker: () => Worker) {
    this.#createWorker = createWorker;
  }

  /** A job whose `signal` is aborted is skipped or its result dropped. It then gives `undefined`. */
  run<Name extends keyof Jobs>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
    signal?: AbortSignal,
  ): Promise<Output<Jobs[Name]> | undefined> {
    const result = this.#last.then(async () => {
      const output = signal?.aborted ? undefined : await this.#send({ name, input });
      return signal?.aborted ? undefined : output;
    });
    this.#last = result.catch(() => undefined);
    // The worker answers with what the job of that name returns, which a message cannot declare.
    return result as Promise<Output<Jobs[Name]> | undefined>;
  }

  /** Ends the worker and its job. The next job starts another. */
  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#abandon?.();
  }

  #send(message: unknown): Promise<unknown> {
    this.#worker ??= this.#createWorker();
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      this.#abandon = () => resolve(undefined);
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => {
        reject(new Problem(words.value.workerFailed));
        this.stop();
      };
      worker.postMessage(message);
    });
  }
}
