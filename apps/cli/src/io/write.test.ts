import { expect, test } from 'vitest';
import { scratchFolder } from '../folder.fixture.ts';
import { makeFolder, writeNewFile } from './write.ts';

test('a file is overwritten only by force', () => {
  const box = scratchFolder();
  writeNewFile(box.path('new/file'), 'first');
  expect(() => writeNewFile(box.path('new/file'), 'second')).toThrow('--force overwrites it');
  expect(box.read('new/file')).toBe('first');
  writeNewFile(box.path('new/file'), 'third', true);
  expect(box.read('new/file')).toBe('third');
});

test('a folder is made with its parents, and may exist already', () => {
  const box = scratchFolder({ file: '' });
  makeFolder(box.path('a/b/c'));
  makeFolder(box.path('a/b/c'));
  expect(box.exists('a/b/c')).toBe(true);
  expect(() => writeNewFile(box.path('file/a/b'), '')).toThrow(
    'a part of the path is not a folder',
  );
});
