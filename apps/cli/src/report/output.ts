// Checks where a report goes, and writes it in each format that was asked for.

import { resolve } from 'node:path';
import { InputError } from '../errors.ts';
import { print, printJson } from '../io/output.ts';
import { checkCanCreate, writeNewFile } from '../io/write.ts';

const FILE_FORMATS = ['html', 'csv'] as const;

export interface OutputOptions {
  html?: string;
  csv?: string;
  json?: boolean;
  force?: boolean;
  /** The address of the web app, for the links on a page. */
  app: string;
}

/** HTML and CSV need libraries of their own, which are loaded only when they are asked for. */
interface Formatters {
  text(): string;
  json(): object;
  html(): Promise<string>;
  csv(): Promise<string>;
}

export async function writeOutput(options: OutputOptions, formatters: Formatters): Promise<void> {
  for (const format of FILE_FORMATS) {
    const path = options[format];
    if (path === '-') process.stdout.write(await formatters[format]());
    else if (path !== undefined) writeNewFile(path, await formatters[format](), options.force);
  }
  if (options.json) printJson(formatters.json());
  else if (options.html !== '-' && options.csv !== '-') print(formatters.text());
}

/** `results` are the files that the report is made from. */
export function checkTargets(options: OutputOptions, results: readonly string[]): void {
  const targets = FILE_FORMATS.flatMap((format) => options[format] ?? []);
  const files = targets.filter((path) => path !== '-');
  if (targets.length - files.length + Number(options.json ?? false) > 1) {
    throw new InputError('only one of --json, --csv and --html can go to stdout; name a file');
  }
  const taken = results.map((path) => resolve(path));
  for (const path of files) {
    if (taken.includes(resolve(path))) throw new InputError(`${path}: it is named twice`);
    // In `--csv *.jsonl` the first results file would be taken for the table, and --force lose it.
    if (/\.jsonl$/i.test(path)) {
      throw new InputError(`${path}: that is a name for results; --csv and --html need their own`);
    }
    taken.push(resolve(path));
    checkCanCreate(path, options.force);
  }
}
