import { expect, test } from 'vitest';
import { sandbox } from '../cli.fixture.ts';
import { readLines, readText } from './read.ts';
import { SAVED_FORMS } from './saved.fixture.ts';

test.each(SAVED_FORMS)('lines saved %s read the same, across the seams of chunks', (_, save) => {
  const lines = Array.from({ length: 9000 }, (_, at) => `zażółć 💣 ${at}`);
  const box = sandbox({ file: save(`${lines.join('\n')}\n`) });
  expect([...readLines(box.path('file'))].map(([text]) => text)).toEqual(lines);
});

test('a CRLF across the seam of two chunks is one line end', () => {
  const box = sandbox({ file: `${' '.repeat(2 ** 16 - 1)}\r\nb` });
  expect([...readLines(box.path('file'))]).toEqual([['b', 2]]);
});

test('blank lines count towards the numbers of the others', () => {
  const box = sandbox({ file: 'a\n\n \nb' });
  expect([...readLines(box.path('file'))]).toEqual([
    ['a', 1],
    ['b', 4],
  ]);
});

test.each([
  ['gone', /gone: no such file or folder$/],
  ['.', /: it is a folder, not a file$/],
])('reading %s names the cause', (name, message) => {
  expect(() => readText(sandbox().path(name))).toThrow(message);
});

test('a file over the limit is refused', () => {
  const box = sandbox({ file: 'abcd' });
  expect(readText(box.path('file'), 4)).toBe('abcd');
  expect(() => readText(box.path('file'), 3)).toThrow('the file is over the limit of 3 bytes');
});
