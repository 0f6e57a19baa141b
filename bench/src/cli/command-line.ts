// Runs the built command line, and scripts to compare it with, each in a process of its own.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const MAIN = join(import.meta.dirname, '../../../apps/cli/dist/main.js');

/** Loaded before a program, so that it tells what it used, its worker threads included. */
const PROBE = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));
`)}`;

export interface Cost {
  wallMs: number;
  cpuMs: number;
  peakMb: number;
  stdout: string;
}

export interface Workload {
  game: string;
  bot: string;
  options: Record<string, string>;
  games: number;
}

const folder = mkdtempSync(join(tmpdir(), 'games-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

/** Where the latest `simulate` left its games. */
export const results = join(folder, 'results.jsonl');

export function node(...args: string[]): Cost {
  const began = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--import', PROBE, ...args], {
    cwd: import.meta.dirname,
    stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
    encoding: 'utf8',
  });
  const wallMs = performance.now() - began;
  if (status !== 0) throw new Error(`node ${args.join(' ')} exited with ${status}`);
  const usage: NodeJS.ResourceUsage = JSON.parse(output[3] ?? '');
  const cpuMs = (usage.userCPUTime + usage.systemCPUTime) / 1000;
  return { wallMs, cpuMs, peakMb: usage.maxRSS / 1024, stdout: output[1] ?? '' };
}

export function simulate({ game, bot, options, games }: Workload, workers: number): Cost {
  const settings = Object.entries(options).map(([key, value]) => `--set=${key}=${value}`);
  const run = [`--bot=${bot}`, `--games=${games}`, '--seed=bench', `--workers=${workers}`];
  return node(MAIN, 'simulate', game, ...run, ...settings, `--out=${results}`, '--force', '--json');
}
