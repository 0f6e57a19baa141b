import { resolve } from 'node:path';
import { ExitCode, InputError } from '../errors.ts';
import { count, formatInteger } from '../io/numbers.ts';
import { colors, print, printJson, warn } from '../io/output.ts';
import { printable } from '../io/text.ts';
import { checkIsFree, writeNewFile } from '../io/write.ts';
import { OUTCOMES } from '../results/outcomes.ts';
import { sum } from '../results/statistics.ts';
import { formatSummary } from '../results/summary.ts';
import type { Comparison } from './compare.ts';
import { formatCsv } from './csv.ts';
import { gather, type Report, type RunReport } from './gather.ts';
import { formatHtml } from './html.ts';
import {
  describeBasis,
  describeConfig,
  describeProblems,
  describeVerdict,
  formatPoints,
} from './words.ts';

const FORMATS = { html: formatHtml, csv: formatCsv };

interface ReportOptions {
  html?: string;
  csv?: string;
  json?: boolean;
  force?: boolean;
}

export function run(paths: string[], options: ReportOptions): ExitCode {
  const wanted = (['html', 'csv'] as const).flatMap((name) => {
    const path = options[name];
    return path === undefined ? [] : [{ format: FORMATS[name], path }];
  });
  checkTargets(
    wanted.map(({ path }) => path),
    paths,
    options,
  );
  const report = gather(paths);

  for (const { format, path } of wanted) {
    if (path === '-') process.stdout.write(format(report));
    else writeNewFile(path, format(report), options.force);
  }
  if (options.json) printJson(toJson(report));
  else if (!wanted.some(({ path }) => path === '-')) print(formatReport(report));

  const problems = report.runs.flatMap((each, at) =>
    describeProblems(each).map((problem) => `run ${at + 1}: ${problem}`),
  );
  for (const problem of problems) warn(problem);
  return problems.length > 0 ? ExitCode.CheckFailed : ExitCode.Success;
}

function checkTargets(targets: string[], inputs: string[], { json, force }: ReportOptions): void {
  const files = targets.filter((path) => path !== '-');
  if (targets.length - files.length + Number(json ?? false) > 1) {
    throw new InputError('only one of --json, --csv and --html can go to stdout; name a file');
  }
  const taken = inputs.map((path) => resolve(path));
  for (const path of files) {
    if (taken.includes(resolve(path))) throw new InputError(`${path}: it is named twice`);
    // In `--csv *.jsonl` the first results file would be taken for the table, and --force lose it.
    if (/\.jsonl$/i.test(path)) {
      throw new InputError(`${path}: that is a name for results; --csv and --html need their own`);
    }
    taken.push(resolve(path));
    checkIsFree(path, force);
  }
}

/** The totals come first, in the shape that `games simulate --json` gives them. */
function toJson({ runs, comparisons }: Report): object {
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
  };
}

function formatReport({ runs, comparisons }: Report): string {
  const sections = runs.map((each, at) => {
    const options = colors.dim(printable(describeConfig(each.config)));
    return `Run ${at + 1}: ${formatSummary(each).replace('\n', () => `\n${options}\n`)}`;
  });
  const isUnpaired = runs.length > 1 && comparisons.every(({ a, b }) => a.run === b.run);
  const hint =
    'No two runs are paired: that takes other bots with the same seed, options and --max-steps.';
  return [...sections, ...comparisons.map(formatComparison), ...(isUnpaired ? [hint] : [])].join(
    '\n\n',
  );
}

function formatComparison(comparison: Comparison): string {
  const { a, b, games, difference, ci95 } = comparison;
  const [first, second] = [printable(a.name), printable(b.name)];
  return [
    colors.bold(
      `${first} against ${second}, ${describeBasis(comparison)}: the same ${count(games, 'game')}`,
    ),
    `paired difference ${formatPoints(difference)} points, 95% interval ${ci95.map(formatPoints).join(' to ')}`,
    `only ${first} won ${formatInteger(a.winsAlone)}, only ${second} won ${formatInteger(b.winsAlone)}`,
    printable(describeVerdict(comparison)),
  ].join('\n');
}
