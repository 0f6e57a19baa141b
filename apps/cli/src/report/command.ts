// `games report`: merges results, and gives the comparisons of runs or the standings of a tournament.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ExitCode, InputError } from '../errors.ts';
import { warn } from '../io/output.ts';
import { withFile } from '../io/system.ts';
import { isFolder } from '../io/write.ts';
import { OUTCOMES } from '../results/run.ts';
import { sum } from '../results/statistics.ts';
import { gather, type Report, type RunReport } from './gather.ts';
import { checkTargets, type OutputOptions, writeOutput } from './output.ts';
import { describeProblems, formatText } from './text.ts';

export async function run(given: string[], options: OutputOptions): Promise<ExitCode> {
  const paths = given.flatMap(listResults);
  checkTargets(options, paths);
  const report = gather(paths);
  let problems: string[];

  if (report.tournament) {
    const { scoreboard, seenGames } = report.tournament;
    const { printStandings } = await import('../standings/output.ts');
    const fields = seenGames.findGaps(scoreboard.count);
    problems = describeProblems(fields);
    await printStandings(scoreboard, options, { fields, problems });
  } else {
    problems = report.runs.flatMap((each, at) =>
      describeProblems(each).map((problem) => `run ${at + 1}: ${problem}`),
    );
    await writeOutput(options, {
      text: () => formatText(report),
      json: () => toJson(report),
      html: async () => (await import('./html.tsx')).formatHtml(report),
      csv: async () => (await import('./csv.ts')).formatCsv(report),
    });
  }
  for (const problem of problems) warn(problem);
  return problems.length > 0 ? ExitCode.CheckFailed : ExitCode.Success;
}

/** A folder stands for the results files in it. */
function listResults(path: string): string[] {
  if (path === '-' || !isFolder(path)) return [path];
  const names = withFile(path, () => readdirSync(path)).filter((name) =>
    /^[^.].*\.jsonl$/i.test(name),
  );
  if (names.length === 0) throw new InputError(`${path}: it is a folder with no .jsonl file`);
  return names.sort().map((name) => join(path, name));
}

/** The totals come first, in the shape that `games simulate --json` gives them. */
function toJson({ runs, comparisons, notCompared }: Report): object {
  const total = (of: (run: RunReport) => number): number => sum(runs.map(of));
  return {
    games: total(({ games }) => games),
    steps: total(({ steps }) => steps),
    outcomes: Object.fromEntries(
      OUTCOMES.map((name) => [name, total((each) => each.outcomes[name])]),
    ),
    bots: runs.flatMap(({ bots }) => bots),
    runs,
    comparisons,
    notCompared,
  };
}
