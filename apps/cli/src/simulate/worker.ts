import { workerData } from 'node:worker_threads';
import { sendOutputToStderr } from '../bots/stderr.ts';
import type { PlayedGame } from '../contract.ts';
import { isUserError } from '../errors.ts';
import { shorten } from '../io/text.ts';
import { type GameRecord, seatsOf } from '../results/run.ts';
import { addGame, createTally } from '../results/tally.ts';
import { type Batch, type BatchResult, hasBot, type Job } from './job.ts';
import { keepReplay } from './replays.ts';
import { type Attempt, createTable, type Table } from './table.ts';

const LONGEST_REASON = 500;

const job: Job = workerData;
let loading: Promise<Table> | undefined;

sendOutputToStderr();

/** An error loses its class between threads, so one that is the user's to mend goes as text. */
export default function work(batch: Batch): Promise<BatchResult | { refusal: string }> {
  return playBatch(batch).catch((error: unknown) => {
    if (isUserError(error)) return { refusal: error.message };
    throw error;
  });
}

async function playBatch(batch: Batch): Promise<BatchResult> {
  loading ??= createTable(job);
  const table = await loading;
  const result = { lines: '', tally: createTally(job.run) };
  // Games with a program are played side by side, so that one message carries a turn of each.
  const together = hasBot(job, 'program')
    ? await Promise.all(batch.indexes.map((index) => table.play(index, batch)))
    : [];

  for (const [at, index] of batch.indexes.entries()) {
    let attempt: Attempt = together[at] ?? (await table.play(index, batch));
    // A game is blamed only for what a program does to it alone, and at last in a new process.
    if (attempt.isInDoubt) attempt = await table.play(index, batch);
    if (attempt.isInDoubt) {
      table.restartPrograms();
      attempt = await table.play(index, batch);
    }
    const record = toRecord(index, attempt.played);
    if (job.replays) keepReplay(job.replays, record, attempt.played.game);
    addGame(result.tally, job.run, record);
    result.lines += `${JSON.stringify(record)}\n`;
  }
  return result;
}

function toRecord(index: number, played: PlayedGame): GameRecord {
  const { game, outcome, steps, winner, scores } = played;
  const seats = seatsOf(job.run, index);
  const error = played.error && shorten(played.error, LONGEST_REASON);
  return {
    index,
    seed: game.seed,
    outcome,
    steps,
    digest: game.digest(),
    seats,
    winner,
    scores,
    error,
  };
}
