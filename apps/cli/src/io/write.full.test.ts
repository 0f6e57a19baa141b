import { expect, test } from 'vitest';
import { MAIN, sandbox } from '../cli.fixture.ts';

// Recursive `mkdirSync` spins here and ignores SIGTERM, so `timeout` kills a command that hangs.
test
  .runIf(process.platform === 'linux')
  .each([
    'generate --out',
    'simulate minesweeper --bot fast --games 1 --out',
    'simulate minesweeper --bot fast --games 1 --replays',
  ])('%s in a missing folder of /proc is an error', async (command) => {
  const path = '/proc/no-such-folder/out';
  const args = ['-s', 'KILL', '60', process.execPath, MAIN, ...command.split(' '), path];
  const { status, stderr } = await sandbox().start('timeout', args).done;
  expect([status, stderr]).toEqual([2, `error: ${path}: no such file or folder\n`]);
});
