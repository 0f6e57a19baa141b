// Partial deep matching of a view or an event against what a scenario expects of it.

import { splitRows } from '../games/options.ts';
import { isRecord } from '../io/json.ts';
import type { Path } from './yaml.ts';

export interface Mismatch {
  /** Within what was expected. */
  path: Path;
  expected: unknown;
  actual: unknown;
}

/**
 * Where `actual` departs from `expected`. A mapping names only the fields that matter, and its keys
 * may be paths such as `players.0.x`. A list must be whole. Text stands for rows, where those are.
 */
export function findMismatches(expected: unknown, actual: unknown, path: Path = []): Mismatch[] {
  const differs = [{ path, expected, actual }];
  if (isRows(actual) && (Array.isArray(expected) || !isRecord(expected))) {
    const rows = Array.isArray(expected) ? expected.map(asText) : splitRows(asText(expected));
    const isSame = rows.length === actual.length && rows.every((row, y) => row === actual[y]);
    return isSame ? [] : [{ path, expected: rows, actual }];
  }
  if (Array.isArray(expected)) {
    if (!Array.isArray(actual) || actual.length !== expected.length) return differs;
    return expected.flatMap((item, at) => findMismatches(item, actual[at], [...path, at]));
  }
  if (isRecord(expected)) {
    if (typeof actual !== 'object' || actual === null) return differs;
    return Object.entries(expected).flatMap(([key, item]) =>
      findMismatches(item, key.split('.').reduce(fieldOf, actual), [...path, key]),
    );
  }
  if (typeof actual !== 'string') return expected === actual ? [] : differs;
  return asText(expected).toLowerCase() === actual.toLowerCase() ? [] : differs;
}

export function isRows(value: unknown): value is string[] {
  return Array.isArray(value) && value.length > 0 && value.every((row) => typeof row === 'string');
}

/** YAML reads a row such as 111 as a number. */
function asText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function fieldOf(value: unknown, name: string): unknown {
  if (typeof value !== 'object' || value === null) return undefined;
  const key = Object.getOwnPropertyNames(value).find(
    (own) => own.toLowerCase() === name.toLowerCase(),
  );
  return key === undefined ? undefined : (value as Record<string, unknown>)[key];
}
