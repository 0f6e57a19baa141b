import { expect, test } from 'vitest';
import { needing, PYTHON, pytest, REPOSITORY, run } from './python.fixture.ts';

needing(['ruff'], () => {
  test.each(['check', 'format --check'])('the Python code passes ruff %s', async (command) => {
    const args = ['-m', 'ruff', ...command.split(' '), '--quiet'];
    expect(await run(PYTHON, args, { cwd: REPOSITORY })).toBe('');
  });
});

needing(['gymnasium', 'pytest'], () => {
  test('the tests of games_env pass', async () => {
    expect(await pytest('--ignore=tests/test_parallel.py', '-m', 'not online')).toMatch(
      /\d+ passed/,
    );
  });

  // conda-forge has no PettingZoo, so CI cannot always have it.
  needing(
    ['pettingzoo'],
    () =>
      test('the tests of its PettingZoo environment pass', async () => {
        expect(await pytest('tests/test_parallel.py')).toMatch(/\d+ passed in/);
      }),
    { isRequired: false },
  );
});
