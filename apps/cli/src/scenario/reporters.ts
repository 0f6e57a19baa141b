// How the results of scenarios are shown: as text, or as JUnit XML for a CI server.

import { colors } from '../io/output.ts';
import { printable, shorten } from '../io/text.ts';
import { isRows } from './match.ts';
import type { Failure, Verdict } from './play.ts';

const LONGEST_VALUE = 2000;

export interface TestResult extends Verdict {
  file: string;
  line: number;
  name: string;
  status: 'passed' | 'failed' | 'invalid';
  /** Why it is invalid, with the file and line. */
  error?: string;
}

type Counts = Record<TestResult['status'], number>;

export function countResults(results: readonly TestResult[]): Counts {
  const counts = { passed: 0, failed: 0, invalid: 0 };
  for (const { status } of results) counts[status]++;
  return counts;
}

export function formatResult(result: TestResult): string {
  const title = `${printable(result.name)} ${colors.dim(`(${printable(result.file)}:${result.line})`)}`;
  if (result.status === 'passed') return `${colors.green('ok')}   ${title}`;
  return `${colors.red('FAIL')} ${title}\n\n${explain(result).replace(/^(?=.)/gm, '  ')}\n`;
}

export function formatCounts({ passed, failed, invalid }: Counts): string {
  const text = `${passed} passed, ${failed} failed${invalid > 0 ? `, ${invalid} invalid` : ''}`;
  return (failed + invalid > 0 ? colors.red : colors.green)(text);
}

function explain({ file, failures, board }: TestResult): string {
  const sections = failures.map((failure) =>
    [`${file}:${failure.line}: ${failure.what}`, ...contrast(failure)].map(printable).join('\n'),
  );
  return [...sections, ...(board === undefined ? [] : [board])].join('\n\n');
}

function contrast({ expected, actual }: Failure): string[] {
  if (!isRows(expected) || !isRows(actual)) {
    return [`  expected ${formatValue(expected)}`, `  actual   ${formatValue(actual)}`];
  }
  const width = expected.reduce((widest, row) => Math.max(widest, row.length), 'expected'.length);
  const rows = Array.from({ length: Math.max(expected.length, actual.length) }, (_, y) => {
    const mark = expected[y] === actual[y] ? ' ' : '>';
    return `${mark} ${(expected[y] ?? '').padEnd(width)}  ${actual[y] ?? ''}`;
  });
  return [`  ${'expected'.padEnd(width)}  actual`, ...rows];
}

function formatValue(value: unknown): string {
  if (value === undefined) return 'nothing: there is no such field';
  return shorten(typeof value === 'string' ? value : JSON.stringify(value), LONGEST_VALUE);
}

/** All text is made `printable`, since XML cannot hold control characters even as escapes. */
export async function formatJunit(results: readonly TestResult[]): Promise<string> {
  const { default: xml } = await import('xmlbuilder');
  const root = xml.create('testsuites', { version: '1.0', encoding: 'UTF-8' });
  root.att(suiteAttributes('games test', results));
  for (const path of new Set(results.map(({ file }) => file))) {
    const own = results.filter(({ file }) => file === path);
    const file = printable(path);
    const suite = root.ele('testsuite', suiteAttributes(file, own));
    for (const result of own) {
      const { name, line, error, failures } = result;
      const test = suite.ele('testcase', { name: printable(name), classname: file, file, line });
      const [first] = failures;
      const message = printable(first ? `${path}:${first.line}: ${first.what}` : (error ?? ''));
      if (first) test.ele('failure', { message }, explain(result));
      else if (error) test.ele('error', { message });
    }
  }
  return root.end({ pretty: true });
}

function suiteAttributes(name: string, results: readonly TestResult[]): object {
  const { failed, invalid } = countResults(results);
  return { name, tests: results.length, failures: failed, errors: invalid };
}
