import { ExitCode } from '../errors.ts';
import { print, printJson, warn } from '../io/output.ts';
import { countResults, formatCounts, formatJunit, formatResult } from './reporters.ts';
import { type TestResult, testPaths } from './suite.ts';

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
  else print(reporter === 'junit' ? formatJunit(results) : formatCounts(counts));
  if (counts.invalid > 0) return ExitCode.BadInput;
  return counts.failed > 0 ? ExitCode.CheckFailed : ExitCode.Success;
}
