import { type Markup, markup } from '../io/markup.ts';
import { colors } from '../io/output.ts';
import { printable, shorten } from '../io/text.ts';
import { isRows } from './match.ts';
import type { Failure } from './play.ts';
import type { TestResult } from './suite.ts';

const LONGEST_VALUE = 2000;

export type Counts = Record<TestResult['status'], number>;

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

export function formatJunit(results: readonly TestResult[]): string {
  const files = [...new Set(results.map(({ file }) => file))];
  const suites = files.map((name) => {
    const own = results.filter(({ file }) => file === name);
    return markup`
  <testsuite name="${name}" ${countAttributes(own)}>${own.map(testCase)}
  </testsuite>`;
  });
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="games test" ${countAttributes(results)}>${suites}
</testsuites>`.source;
}

function countAttributes(results: readonly TestResult[]): Markup {
  const { failed, invalid } = countResults(results);
  return markup`tests="${results.length}" failures="${failed}" errors="${invalid}"`;
}

function testCase(result: TestResult): Markup {
  const { name, file, line, error, failures } = result;
  const [failure] = failures;
  const body = failure
    ? markup`<failure message="${file}:${failure.line}: ${failure.what}">${explain(result)}</failure>`
    : error && markup`<error message="${error}"/>`;
  return markup`
    <testcase name="${name}" classname="${file}" file="${file}" line="${line}">${body ?? ''}</testcase>`;
}
