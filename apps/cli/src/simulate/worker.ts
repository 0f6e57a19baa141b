// The entry point of a worker thread. It is sent batches of game indexes, and plays them.

import { parentPort, workerData } from 'node:worker_threads';
import { Heartbeat, Phase } from '../bots/heartbeat.ts';
import { isUserError } from '../errors.ts';
import { shorten } from '../io/text.ts';
import { isKept } from '../results/keep.ts';
import { type GameRecord, seatsOf } from '../results/run.ts';
import { addGame, createTally } from '../results/tally.ts';
import {
  type Answer,
  type Batch,
  type BatchResult,
  type GamesEnded,
  hasBot,
  type Job,
} from './job.ts';
import { type Attempt, type BotRoster, loadRoster } from './roster.ts';

const LONGEST_REASON = 500;
const PROGRESS_MS = 200;

const job: Job = workerData.job;
const heartbeat = new Heartbeat(workerData.memory);
const guard = hasBot(job, 'module')
  ? new (await import('../bots/guard.ts')).ModuleGuard(heartbeat, job.tracesCallbacks === true)
  : undefined;
let roster: BotRoster | undefined;

parentPort?.on('message', async (batch: Batch) => {
  const answer: Answer = await playBatch(batch).catch((error: unknown) =>
    isUserError(error)
      ? { inputError: error.message }
      : { crash: { reason: String((error as Error)?.stack ?? error) } },
  );
  heartbeat.latestCall = undefined;
  heartbeat.beat(Phase.Idle);
  parentPort?.postMessage(answer);
});

async function playBatch({ indexes, crashedCalls }: Batch): Promise<BatchResult> {
  const { run, isolation } = job;
  roster ??= isolation
    ? await (await import('../tournament/roster.ts')).loadEntries(job, isolation)
    : await loadRoster(job, guard);
  heartbeat.beat(Phase.Working);
  const tally = run.tournament ? undefined : createTally(run);
  const result: BatchResult = { lines: '', tally, replays: [] };
  const countGame = isolation && hasBot(job, 'program') ? createProgressCounter() : undefined;

  for await (const part of roster.divide?.(indexes) ?? [indexes]) {
    const { play, linkTo } = roster;
    // Games with a program are played side by side, so that one message carries a turn of each.
    const together = hasBot(job, 'program')
      ? await Promise.all(
          part.map(async (index) => {
            const attempt = await play(index, crashedCalls);
            if (!attempt.needsRetry) countGame?.();
            return attempt;
          }),
        )
      : [];
    for (const [at, index] of part.entries()) {
      const first = together[at] ?? (await play(index, crashedCalls));
      const attempt = await confirm(first, index, roster, crashedCalls);
      if (first.needsRetry) countGame?.();
      const record = toRecord(index, attempt);
      const { seats: bots, outcome, error, failed } = record;
      const replay = (): object =>
        attempt.played.game.toReplay({ index, bots, outcome, error, failed });
      if (tally) addGame(tally, run, record);
      if (linkTo) record.link = linkTo(record, replay);
      result.lines += `${JSON.stringify(record)}\n`;
      if (isKept(job.keep, record)) result.replays.push([index, `${JSON.stringify(replay())}\n`]);
    }
  }
  return { ...result, failureOutsideMove: guard?.failureOutsideMove };
}

/** A batch with a slow or hanging entry can take minutes, and the progress bar must move meanwhile. */
function createProgressCounter(): () => void {
  let ended = 0;
  let sentAt = performance.now();
  return () => {
    ended++;
    if (performance.now() - sentAt < PROGRESS_MS) return;
    parentPort?.postMessage({ ended } satisfies GamesEnded);
    sentAt = performance.now();
  };
}

/** Plays a game again where it is not certain that a failure, or the lack of one, is its own. */
async function confirm(
  first: Attempt,
  index: number,
  { play, restartPrograms }: BotRoster,
  crashedCalls: Batch['crashedCalls'],
): Promise<Attempt> {
  let attempt = first;
  // A program's failure counts only if it happens again in this game alone, in a new process.
  if (attempt.needsRetry) attempt = await play(index, crashedCalls);
  if (attempt.needsRetry) {
    restartPrograms();
    attempt = await play(index, crashedCalls);
  }
  // A module that plays differently this time may not reach the crashed call, but still failed.
  if (attempt.played.outcome === 'error' || !crashedCalls.some((call) => call.index === index)) {
    return attempt;
  }
  return play(
    index,
    crashedCalls.map((call) => ({ ...call, turn: 0 })),
  );
}

function toRecord(index: number, { played, timing }: Attempt): GameRecord {
  const { game, outcome, steps, winner, winners, scores, failed } = played;
  const [seed, digest, seats] = [game.seed, game.digest(), seatsOf(job.run, index)];
  const error = played.error && shorten(played.error, LONGEST_REASON);
  return {
    index,
    seed,
    outcome,
    steps,
    digest,
    seats,
    winner,
    winners,
    scores,
    error,
    failed,
    ...timing,
  };
}
