import { expect, test } from 'vitest';
import { settings } from '../settings.ts';
import { patch } from '../storage/store.ts';
import { formatClock, listNotes, namesOf, replayFileName } from './labels.ts';

test.each([
  ['demo', 'bomberman-demo.json'],
  ['../a b/c:7', 'bomberman-a-b-c-7.json'],
  ['💣', 'bomberman-replay.json'],
  ['x'.repeat(500), `bomberman-${'x'.repeat(32)}.json`],
])('the seed %s gives a plain file name', (seed, name) => {
  expect(replayFileName({ game: 'bomberman', seed })).toBe(name);
});

test.each([
  [0, '0:00.0'],
  [59_999, '0:59.9'],
  [61_250, '1:01.2'],
  [6_000_000, '100:00.0'],
])('%i ms reads %s', (ms, text) => {
  patch(settings, { language: 'en' });
  expect(formatClock(ms)).toBe(text);
});

test('notes of any shape and size become short text', () => {
  const meta = {
    bots: ['a', 'b'],
    who: { name: 'x', more: [[1]] },
    long: 'y'.repeat(999),
    no: null,
  };
  expect(listNotes(meta)).toEqual([
    ['bots', 'a, b'],
    ['who', 'name: x, more: …'],
    ['long', `${'y'.repeat(200)}…`],
    ['no', 'null'],
  ]);
  expect(listNotes({ ...Array(1000).fill(0) })).toHaveLength(24);
});

test.each([
  [{ bots: ['ada', 'hunter'] }, ['ada', 'hunter']],
  [{ names: [null, 'Bo', ''], bots: ['ada'] }, [undefined, 'Bo', undefined]],
  [{ bots: [{}, 'x'.repeat(99)] }, [undefined, `${'x'.repeat(60)}…`]],
  [{ bots: 'ada' }, []],
])('the notes %j name the seats %j', (meta, names) => {
  expect(namesOf(meta)).toEqual(names);
});
