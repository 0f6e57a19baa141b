// Splits a run's games into batches, keeps every worker busy, and delivers the results in order.
// Batches grow until each takes about a tenth of a second.

const TARGET_BATCH_MS = 100;
const MAX_BATCH = 500;
/** For each worker, how many finished batches may wait for a slow one before them. */
const MAX_BACKLOG = 64;

export interface Schedule<Result> {
  /** The games to play, in order, and how many they are. */
  indexes: Iterator<number>;
  total: number;
  workers: number;
  /** Games in a batch. If left out, it follows the speed of play. */
  batchSize?: number;
  play(indexes: number[]): Promise<Result>;
  /** Gets the results in the order of their games, whichever was ready first. */
  deliver(result: Result): void;
  signal: AbortSignal;
}

/** Ends when all games are played, a batch fails, or the signal aborts. */
export function playInOrder<Result>(schedule: Schedule<Result>): Promise<void> {
  const { indexes, workers, batchSize, play, deliver, signal } = schedule;
  const queue: { result?: Result }[] = [];
  let left = schedule.total;
  let busy = 0;
  let size = batchSize ?? 1;
  let isOver = false;

  return new Promise<void>((resolve, reject) => {
    function advance(): void {
      if (isOver) return;
      const ready: Result[] = [];
      while (queue[0]?.result !== undefined) ready.push(queue.shift()?.result as Result);
      while (left > 0 && busy < workers && queue.length < workers * MAX_BACKLOG) {
        start().then(advance).catch(reject);
      }
      // Deliver after starting new batches, so that no worker waits for the disk.
      for (const result of ready) deliver(result);
      if (queue.length === 0) resolve();
    }

    async function start(): Promise<void> {
      // The last games are shared out, so that no worker is left to finish alone.
      const length = Math.min(size, Math.ceil(left / (batchSize ? workers - busy : workers)));
      const batch = Array.from({ length }, (): number => indexes.next().value);
      const place: { result?: Result } = {};
      queue.push(place);
      left -= length;
      busy++;
      const began = performance.now();
      place.result = await play(batch);
      busy--;
      const fitting = Math.ceil((length * TARGET_BATCH_MS) / (performance.now() - began));
      size = batchSize ?? Math.min(fitting, length * 4, MAX_BATCH);
    }

    if (signal.aborted) return resolve();
    signal.addEventListener('abort', () => resolve());
    advance();
  }).finally(() => {
    isOver = true;
  });
}
