// Gives a tournament's standings in each format that was asked for.

import { readText } from '../io/read.ts';
import { isStored } from '../io/write.ts';
import { type OutputOptions, writeOutput } from '../report/output.ts';
import type { Scoreboard } from './scoreboard.ts';
import { computeStandings } from './standings.ts';
import { formatStandings } from './text.ts';

/** `report` adds which games are missing or doubled: as fields for JSON, and in words. */
export function printStandings(
  scoreboard: Scoreboard,
  options: OutputOptions,
  { fields = {}, problems = [] }: { fields?: object; problems?: string[] } = {},
): Promise<void> {
  const report = computeStandings(scoreboard);
  return writeOutput(options, {
    text: () => formatStandings(report),
    json: () => ({ ...report, ...fields }),
    html: async () =>
      (await import('./html.tsx')).formatHtml(report, scoreboard, options.app, problems),
    csv: async () =>
      (await import('../report/csv.ts')).formatRows(
        report.standings.map(({ name, rating, ci95: [ci95Low, ci95High], ...counts }, at) => {
          const msPerMove = report.timing[at]?.msPerMove;
          return { place: at + 1, name, rating, ci95Low, ci95High, ...counts, msPerMove };
        }),
      ),
  });
}

/** Whether a file is a page that `printStandings` wrote. */
export function isStandingsPage(path: string): boolean {
  return isStored(path) && readText(path, Infinity).includes('<table class="crosstable">');
}
