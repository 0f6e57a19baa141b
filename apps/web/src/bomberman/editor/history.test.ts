import { expect, test } from 'vitest';
import { record, redo, startHistory, undo } from './history.ts';

const draft = (name: unknown) => ({ map: [String(name)], mode: 'classic' as const });
const abc = record(record(startHistory(draft('a')), draft('b')), draft('c'));

test.each([
  ['undo', undo(abc), 'b'],
  ['undo stops at the start', undo(undo(undo(abc))), 'a'],
  ['redo', redo(undo(undo(abc))), 'b'],
  ['redo stops at the end', redo(abc), 'c'],
  ['a change ends redo', redo(record(undo(abc), draft('d'))), 'd'],
  ['a stroke that changes nothing is no step', undo(record(abc, draft('c'))), 'b'],
])('%s', (_, history, expected) => {
  expect(history.present).toEqual(draft(expected));
});

test('the last 200 steps are kept', () => {
  const long = Array.from({ length: 300 }, (_, step) => draft(step)).reduce(record, abc);
  expect([long.past.length, long.past[0]]).toEqual([200, draft(99)]);
});
