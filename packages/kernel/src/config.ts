// Freezes and compares configs: options that have been checked, with their defaults filled in.

import { badOption, quote } from './error.ts';
import { isRecord, type Unchecked } from './validate.ts';

/** Freezes checked options all the way down, so that a game can share them. */
export function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

/** The path of the first value that differs between two JSON values, followed by both values. */
export function findDifference(
  ours: unknown,
  theirs: unknown,
  path = '',
): [path: string, ours: unknown, theirs: unknown] | undefined {
  const areLists = Array.isArray(ours) && Array.isArray(theirs) && ours.length === theirs.length;
  if (!areLists && !(isRecord(ours) && isRecord(theirs))) {
    return ours === theirs ? undefined : [path, ours, theirs];
  }
  for (const key in { ...(ours as object), ...(theirs as object) }) {
    const found = findDifference(
      (ours as Unchecked)[key],
      (theirs as Unchecked)[key],
      path ? `${path}.${key}` : key,
    );
    if (found) return found;
  }
  return undefined;
}

/** Each config as text, made once, so that copying among many sims allocates nothing. */
const texts = /* @__PURE__ */ new WeakMap<object, string>();

function textOf(config: object): string | undefined {
  if (!texts.has(config)) texts.set(config, JSON.stringify({ ...config, seed: 0 }));
  return texts.get(config);
}

/** Throws `bad-options`, naming the first option that differs, unless only the seeds do. */
export function checkSameOptions(own: object, source: object): void {
  if (textOf(own) === textOf(source)) return;
  const found = findDifference({ ...own, seed: 0 }, { ...source, seed: 0 });
  if (found)
    throw badOption(`the source's ${found[0]}`, `${quote(found[1])}, as in this sim`, found[2]);
}
