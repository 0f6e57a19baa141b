// An online round between two runs of an installed `games` command.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { run } from './tools.fixture.ts';

/** Starts a program that ends with the test, and gives the address in the first line of a stream. */
async function start(cwd, program, args, stream) {
  const child = spawn(program, args, { cwd });
  onTestFinished(() => void child.kill('SIGINT'));
  const [line] = await once(createInterface(child[stream]), 'line');
  const [url] = /http:\S+/.exec(line) ?? [];
  if (!url) throw new Error(`${program} printed: ${line}`);
  return url;
}

export const startServer = (cwd, main) =>
  start(cwd, process.execPath, [main, '--port', '0'], 'stdout');

/** Gives what `games join --json` prints after a race. */
export async function race(project, server) {
  const games = join(project, 'node_modules/.bin/games');
  const host = ['host', 'minesweeper', '--server', server, '--bot', 'fast'];
  const link = await start(project, games, host, 'stderr');
  return JSON.parse(await run(project, games, 'join', link, '--bot', 'fast', '--json'));
}
