import { expect, test } from 'vitest';
import { sandbox } from '../cli.fixture.ts';
import { writeNewFile } from './write.ts';

test('a file is overwritten only by force', () => {
  const box = sandbox();
  writeNewFile(box.path('new/file'), 'first');
  expect(() => writeNewFile(box.path('new/file'), 'second')).toThrow('--force overwrites it');
  expect(box.read('new/file')).toBe('first');
  writeNewFile(box.path('new/file'), 'third', true);
  expect(box.read('new/file')).toBe('third');
});
