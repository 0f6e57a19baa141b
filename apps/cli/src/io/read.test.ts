import { expect, test } from 'vitest';
import { scratchFolder } from '../folder.fixture.ts';
import { readLines, readText } from './read.ts';
import { SAVED_FORMS } from './saved.fixture.ts';

test.each(SAVED_FORMS)('lines saved %s read the same, across the seams of chunks', (_, save) => {
  const lines = Array.from({ length: 9000 }, (_, at) => `zażółć 💣 ${at}`);
  const box = scratchFolder({ file: save(`${lines.join('\n')}\n`) });
  expect([...readLines(box.path('file'))].map(([text]) => text)).toEqual(lines);
});

test('a CRLF across the seam of two chunks is one line end', () => {
  const box = scratchFolder({ file: `${' '.repeat(2 ** 16 - 1)}\r\nb` });
  expect([...readLines(box.path('file'))]).toEqual([['b', 2]]);
});

test('blank lines count towards the numbers of the others', () => {
  const box = scratchFolder({ file: 'a\n\n \nb' });
  expect([...readLines(box.path('file'))]).toEqual([
    ['a', 1],
    ['b', 4],
  ]);
});

test.each([
  ['gone', /gone: no such file or folder$/],
  ['.', /: it is a folder, not a file$/],
])('reading %s names the cause', (name, message) => {
  expect(() => readText(scratchFolder().path(name))).toThrow(message);
});

test('a file over the limit is refused', () => {
  const box = scratchFolder({ file: 'abcd' });
  expect(readText(box.path('file'), 4)).toBe('abcd');
  expect(() => readText(box.path('file'), 3)).toThrow('the file is over the limit of 3 bytes');
});

test('UTF-16 with no byte order mark is refused, with the encodings that are read', () => {
  const box = scratchFolder({ file: Buffer.from('1..', 'utf16le') });
  expect(() => readText(box.path('file'))).toThrow('in UTF-16 with a byte order mark');
});
