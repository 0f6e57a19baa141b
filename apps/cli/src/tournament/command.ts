// `games tournament`: plays every pairing's games as `simulate` would, and prints the standings.

import { existsSync, mkdtempSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ExitCode } from '../errors.ts';
import { warn } from '../io/output.ts';
import { withFile } from '../io/system.ts';
import { isStored } from '../io/write.ts';
import { checkTargets, type OutputOptions } from '../report/output.ts';
import type { Run } from '../results/run.ts';
import { hasBot } from '../simulate/job.ts';
import { explainStop, playRun } from '../simulate/play-run.ts';
import { isStandingsPage, printStandings } from '../standings/output.ts';
import { compileFiles } from './compile.ts';
import { logPathOf } from './launch.ts';
import { ownFilesOf } from './own-files.ts';
import { type PlanOptions, planTournament } from './plan.ts';
import { TournamentTotals } from './totals.ts';

const RESULTS_EXTENSION = /\.jsonl$/i;

interface TournamentOptions extends PlanOptions, OutputOptions {
  startup: number;
  sandbox?: string;
}

export async function run(game: string, given: TournamentOptions): Promise<number> {
  // This overwrites the command line that other processes can list, and so hides `--seed`.
  process.title = 'games tournament';
  const stored = locateOutput(given);
  const options = { ...given, out: stored?.results };
  const plan = await planTournament(game, options);
  const startMs = Math.round(given.startup * 1000);
  const entries = plan.bots.map((bot) => {
    const files = ownFilesOf(bot, plan.bots);
    return { files, compiled: bot.kind === 'module' ? compileFiles(files, startMs) : undefined };
  });
  const logs = stored?.logs ?? mkdtempSync(join(tmpdir(), 'games-logs-'));
  const isolation = { startMs, logs, entries, sandbox: given.sandbox };
  const job = { ...plan, isolation };
  const totals = new TournamentTotals(job.run);

  // A command that wrote a page must still work with --resume added.
  const isOwnPage = given.resume && given.html !== undefined && isStandingsPage(given.html);
  const output = { ...given, force: given.force || isOwnPage };
  const stoppedBy = await playRun(job, options, totals, () => {
    checkTargets(
      output,
      [given.out, options.out].filter((path) => path !== undefined),
    );
    if (given.force && !given.resume && !given.shard) removeLogs(logs, job.run);
  }).finally(() => {
    if (!stored && readdirSync(logs).length === 0) rmdirSync(logs);
  });

  await printStandings(
    totals.scoreboard,
    stoppedBy ? { json: given.json, app: given.app } : output,
  );
  if (hasBot(job, 'program') && existsSync(logs)) warn(`what the bots printed is in ${logs}`);
  return stoppedBy ? explainStop(stoppedBy, job.run, totals.games, options) : ExitCode.Success;
}

/** `--out` is a folder that shards can share, unless it names a results file. */
function locateOutput({ out, shard }: PlanOptions): { results: string; logs: string } | undefined {
  if (out === undefined) return undefined;
  if (RESULTS_EXTENSION.test(out) || isStored(out)) {
    return { results: out, logs: `${out.replace(RESULTS_EXTENSION, '')}-logs` };
  }
  const part = shard && shard.of > 1 ? `-${shard.index}-of-${shard.of}` : '';
  return { results: join(out, `results${part}.jsonl`), logs: join(out, 'logs') };
}

function removeLogs(logs: string, { bots }: Run): void {
  for (const [at, name] of bots.entries()) {
    withFile(logs, () => rmSync(logPathOf(logs, name, at), { force: true }));
  }
}
