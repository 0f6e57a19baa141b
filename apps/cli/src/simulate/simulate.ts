// `games simulate`: plays a run's games, and prints the summary.

import { ExitCode } from '../errors.ts';
import { print, printJson } from '../io/output.ts';
import { formatSummary, summarize } from '../results/summary.ts';
import { addGame, addTally, createTally } from '../results/tally.ts';
import { planJob, type SimulateOptions } from './plan.ts';
import { explainStop, playRun } from './play-run.ts';

export async function run(game: string, options: SimulateOptions): Promise<number> {
  const job = await planJob(game, options);
  const tally = createTally(job.run);
  const stoppedBy = await playRun(job, options, {
    get games() {
      return tally.games;
    },
    addGame: (record) => addGame(tally, job.run, record),
    addBatch(batch) {
      if (batch.tally) addTally(tally, batch.tally);
      return batch;
    },
    describeProgress: () => ({ errors: tally.outcomes.error }),
  });

  const summary = summarize(job.run, tally);
  if (options.json) printJson(summary);
  else print(formatSummary(summary));
  if (stoppedBy) return explainStop(stoppedBy, job.run, tally.games, options);
  return summary.outcomes.error > 0 ? ExitCode.CheckFailed : ExitCode.Success;
}
