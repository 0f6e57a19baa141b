// Splits a run's games into batches, keeps every worker busy, and delivers the results in order.
// Batches grow until each takes about a tenth of a second.

const TARGET_BATCH_MS = 100;
const MAX_BATCH = 500;
/** For each worker, how many batches may lie between the oldest unfinished one and the newest. */
const MAX_BACKLOG = 64;

export interface Schedule<Result> {
  /** The games to play, in order, and how many they are. */
  indexes: Iterator<number>;
  total: number;
  workers: number;
  /** The most games in a batch. If left out, it follows the speed of play. */
  batchSize?: number;
  /**
   * Consecutive games of one group, such as a pairing, are costly for a worker to begin. They go to
   * one worker, unless another has nothing else to do.
   */
  groupOf?(index: number): number;
  play(indexes: number[]): Promise<Result>;
  /** Gets the results in the order of their games, whichever was ready first. */
  deliver(result: Result): void;
  signal: AbortSignal;
}

interface PlannedBatch<Result> {
  indexes: number[];
  group: number | undefined;
  isStarted?: boolean;
  result?: Result;
}

/** Ends when all games are played, a batch fails, or the signal aborts. */
export function playInOrder<Result>(schedule: Schedule<Result>): Promise<void> {
  const { indexes, total, workers, batchSize, groupOf, play, deliver, signal } = schedule;
  const queue: PlannedBatch<Result>[] = [];
  const playing = new Set<PlannedBatch<Result>>();
  let next = indexes.next();
  let left = total;
  let size = 1;
  let isOver = false;

  function plan(): PlannedBatch<Result> | undefined {
    if (next.done || queue.length >= workers * MAX_BACKLOG) return undefined;
    // Small runs and the last games are shared out, so that no worker is left to finish alone.
    const share = Math.ceil((batchSize ? total : left) / workers);
    const length = Math.min(batchSize ?? size, share);
    const batch: PlannedBatch<Result> = { indexes: [], group: groupOf?.(next.value) };
    while (!next.done && batch.indexes.length < length && groupOf?.(next.value) === batch.group) {
      batch.indexes.push(next.value);
      next = indexes.next();
    }
    left -= batch.indexes.length;
    queue.push(batch);
    return batch;
  }

  /** The first batch of a group that no worker is playing, or else the first that waits. */
  function choose(): PlannedBatch<Result> | undefined {
    if (!groupOf) return plan();
    const taken = new Set([...playing].map(({ group }) => group));
    let batch = queue.find(({ isStarted, group }) => !isStarted && !taken.has(group)) ?? plan();
    while (batch && taken.has(batch.group)) batch = plan();
    return batch ?? queue.find(({ isStarted }) => !isStarted);
  }

  async function start(batch: PlannedBatch<Result>): Promise<void> {
    const { length } = batch.indexes;
    batch.isStarted = true;
    playing.add(batch);
    const began = performance.now();
    batch.result = await play(batch.indexes);
    playing.delete(batch);
    const fitting = Math.ceil((length * TARGET_BATCH_MS) / (performance.now() - began));
    size = Math.min(fitting, length * 4, MAX_BATCH);
  }

  return new Promise<void>((resolve, reject) => {
    function advance(): void {
      if (isOver) return;
      const ready: Result[] = [];
      while (queue[0]?.result !== undefined) ready.push(queue.shift()?.result as Result);
      while (playing.size < workers) {
        const batch = choose();
        if (!batch) break;
        start(batch).then(advance).catch(reject);
      }
      // Deliver after starting new batches, so that no worker waits for the disk.
      for (const result of ready) deliver(result);
      if (queue.length === 0) resolve();
    }

    if (signal.aborted) return resolve();
    signal.addEventListener('abort', () => resolve());
    advance();
  }).finally(() => {
    isOver = true;
  });
}
