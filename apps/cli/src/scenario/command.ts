// `games test`: finds scenario files, plays each scenario in them, and reports the results.

import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ExitCode, InputError, isUserError } from '../errors.ts';
import { print, printJson, warn } from '../io/output.ts';
import { readText } from '../io/read.ts';
import { withFile } from '../io/system.ts';
import { MAX_SCENARIO_BYTES } from '../limits.ts';
import { playScenario } from './play.ts';
import {
  countResults,
  formatCounts,
  formatJunit,
  formatResult,
  type TestResult,
} from './reporters.ts';
import { parseScenario } from './scenario.ts';
import { parseYaml, ScenarioError, type SourceDocument } from './yaml.ts';

interface TestOptions {
  reporter: 'text' | 'junit';
  json?: boolean;
}

export async function run(paths: string[], options: TestOptions): Promise<ExitCode> {
  const reporter = options.json ? 'json' : options.reporter;
  const results: TestResult[] = [];
  for await (const result of testPaths(paths)) {
    results.push(result);
    if (result.error) warn(`error: ${result.error}`);
    else if (reporter === 'text') print(formatResult(result));
  }

  const counts = countResults(results);
  if (reporter === 'json') printJson({ ...counts, scenarios: results });
  else print(reporter === 'junit' ? await formatJunit(results) : formatCounts(counts));
  if (counts.invalid > 0) return ExitCode.BadInput;
  return counts.failed > 0 ? ExitCode.CheckFailed : ExitCode.Success;
}

/** Tests each file once. A path that cannot be read is invalid, and does not stop the others. */
async function* testPaths(paths: readonly string[]): AsyncGenerator<TestResult> {
  const tested = new Set<string>();
  for (const path of paths) {
    let files: string[] = [];
    try {
      files = findScenarioFiles(path).filter((file) => !tested.has(file));
    } catch (error) {
      yield invalid(path, error);
    }
    for (const file of files) {
      tested.add(file);
      yield* await testFile(file);
    }
  }
}

/** The file that is named, or the YAML files in and under the folder that is. */
export function findScenarioFiles(path: string): string[] {
  if (path === '-' || !withFile(path, () => statSync(path)).isDirectory()) return [path];
  const found = listFolder(path);
  if (found.length === 0) throw new InputError(`${path}: the folder has no .yaml or .yml file`);
  return found;
}

function listFolder(folder: string): string[] {
  return withFile(folder, () => readdirSync(folder, { withFileTypes: true }))
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return listFolder(path);
      return /\.ya?ml$/i.test(entry.name) ? path : [];
    });
}

export async function testFile(file: string): Promise<TestResult[]> {
  try {
    return await testText(file, readText(file, MAX_SCENARIO_BYTES));
  } catch (error) {
    return [invalid(file, error)];
  }
}

export async function testText(file: string, text: string): Promise<TestResult[]> {
  let sources: SourceDocument[];
  try {
    sources = parseYaml(text);
    if (sources.length === 0) throw new ScenarioError(1, 'the file holds no scenario');
  } catch (error) {
    return [invalid(file, error)];
  }
  const results: TestResult[] = [];
  for (const source of sources) {
    results.push(await testDocument(file, source).catch((error) => invalid(file, error)));
  }
  return results;
}

async function testDocument(file: string, source: SourceDocument): Promise<TestResult> {
  const scenario = await parseScenario(source);
  const verdict = playScenario(scenario);
  const status = verdict.failures.length > 0 ? 'failed' : 'passed';
  return {
    file,
    line: source.lineOf([]),
    name: scenario.name ?? basename(file),
    status,
    ...verdict,
  };
}

function invalid(file: string, error: unknown): TestResult {
  if (!isUserError(error)) throw error;
  const isLocated = error instanceof ScenarioError;
  const line = isLocated ? error.line : 1;
  const message = isLocated ? `${file}:${line}: ${error.message}` : error.message;
  return { file, line, name: basename(file), status: 'invalid', failures: [], error: message };
}
