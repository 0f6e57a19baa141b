import { expect, test } from 'vitest';
import { needing, PYTHON, pytest, run } from './python.fixture.ts';

needing(['gymnasium', 'mypy'], () => {
  test('the source passes mypy', async () => {
    expect(await run(PYTHON, ['-m', 'mypy'])).toMatch(/^Success/);
  });
});

needing(['gymnasium', 'pytest'], () => {
  test('a served policy plays online', async () => {
    expect(await pytest('tests/test_serve.py', '-m', 'online')).toMatch(/\d+ passed/);
  });
});
