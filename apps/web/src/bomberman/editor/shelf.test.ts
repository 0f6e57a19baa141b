import { expect, test } from 'vitest';
import { FIRST_DRAFT } from './draft.ts';
import { mergeWorkshops, replaceDraft } from './shelf.ts';

const draft = (name: string) => (name === '-' ? FIRST_DRAFT : { ...FIRST_DRAFT, map: [name] });

/** The first letter is the draft and the rest the shelf. A dash is the untouched first draft. */
const workshop = ([first, ...shelf]: string) => ({ draft: draft(first), shelf: shelf.map(draft) });

test.each([
  ['ab', 'c', 'cab'],
  ['abc', 'c', 'cab'],
  ['ab', 'a', 'ab'],
  ['-b', 'c', 'cb'],
  ['abcdefghijklmnopqrstuvwxy', 'z', 'zabcdefghijklmnopqrstuvwx'],
])('%s, replaced by %s, is %s', (before, next, after) => {
  expect(replaceDraft(workshop(before), draft(next))).toEqual(workshop(after));
});

test.each([
  ['ab', 'cbd', 'abcd'],
  ['-', 'cd', 'cd'],
  ['ab', 'ab', 'ab'],
])('%s, merged with %s once or twice, is %s', (mine, imported, expected) => {
  const merged = mergeWorkshops(workshop(mine), workshop(imported));
  expect(merged).toEqual(workshop(expected));
  expect(mergeWorkshops(merged, workshop(imported))).toEqual(merged);
});
