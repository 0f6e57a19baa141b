// The entry point of a process that holds one worker thread with a user's bots. It passes messages
// on, and reports when a module crashes or hangs. It ends by killing its own process group, which
// also stops a thread that is blocked in a system call, and all that the bots started.

import { Worker } from 'node:worker_threads';
import { Heartbeat, Phase } from '../bots/heartbeat.ts';
import { EXIT_GRACE_MS, superviseProcesses } from '../bots/processes.ts';
import { messageOf } from '../errors.ts';
import { type Answer, type Batch, type GamesEnded, hasBot, type Job } from './job.ts';

const MIN_LOADING_MS = 10_000;

const endProcess = superviseProcesses();
const heartbeat = new Heartbeat();
let hasCrashed = false;

// The command has finished, or was killed.
process.on('disconnect', () => endProcess(EXIT_GRACE_MS));
if (!process.connected) endProcess();

process.once('message', (job: Job) => {
  const thread = new Worker(new URL('./worker.js', import.meta.url), {
    workerData: { job, memory: heartbeat.memory },
  })
    .on('message', (answer: Answer | GamesEnded) => hasCrashed || process.send?.(answer, () => {}))
    .on('error', (error: NodeJS.ErrnoException) => {
      const isOutOfMemory = error?.code === 'ERR_WORKER_OUT_OF_MEMORY';
      reportCrash(job, isOutOfMemory ? 'it ran out of memory' : messageOf(error));
    })
    .on('exit', (status) => reportCrash(job, `it exited with status ${status}`));

  process.on('message', (batch: Batch) => {
    // If an idle thread does not take the batch, a module's timer or callback is blocking it.
    if (heartbeat.phase === Phase.Idle) heartbeat.beat(Phase.WaitingForModule);
    thread.postMessage(batch);
  });

  if (!hasBot(job, 'module')) return;
  const loadingMs = Math.max(MIN_LOADING_MS, 3 * job.timeoutMs);
  const limitsMs = {
    [Phase.LoadingModule]: loadingMs,
    [Phase.WaitingForModule]: job.timeoutMs,
    // Longer than a program may take to start and answer, since it has time limits of its own.
    [Phase.Working]: 2 * loadingMs,
    [Phase.Idle]: Infinity,
  };
  heartbeat.watch(limitsMs, (limitMs) =>
    reportCrash(job, `it gave no answer within ${limitMs / 1000} s`, { isHang: true }),
  );
});

function reportCrash(job: Job, reason: string, { isHang = false } = {}): void {
  if (hasCrashed) return;
  hasCrashed = true;
  const { phase, latestCall, runningCall } = heartbeat;
  // If no bot's code is running, the call that is being waited for will never be answered.
  const isUnanswered =
    isHang && job.tracesCallbacks && !runningCall && phase === Phase.WaitingForModule;
  const isSameGame = runningCall?.index === latestCall?.index;
  const culprit = isUnanswered ? latestCall : isSameGame ? runningCall : undefined;
  const advice = isHang ? '; a longer --timeout gives it more time' : '';
  const answer: Answer =
    phase === Phase.LoadingModule
      ? { inputError: `${job.bots[heartbeat.loadingBot]?.name} did not load: ${reason}${advice}` }
      : { crash: { reason, latestCall, culprit } };
  process.send?.(answer, () => endProcess());
}
