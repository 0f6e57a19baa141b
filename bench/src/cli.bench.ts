import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { percentile, report } from './measure.ts';

const MAIN = join(import.meta.dirname, '../../apps/cli/dist/main.js');
const ROUNDS = 3;

/** Loaded before a program, so that it tells what it used, its worker threads included. */
const PROBE = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));
`)}`;

interface Cost {
  wallMs: number;
  cpuMs: number;
  peakMb: number;
  stdout: string;
}

interface Workload {
  game: string;
  bot: string;
  options: Record<string, string>;
  games: number;
}

const WORKLOADS: Workload[] = [
  { game: 'minesweeper', bot: 'fast', options: { preset: 'hard' }, games: 2500 },
  { game: 'bomberman', bot: 'hunter', options: { mode: 'battle', pace: 'turns' }, games: 500 },
];

const folder = mkdtempSync(join(tmpdir(), 'games-bench-'));
const results = join(folder, 'results.jsonl');

function node(...args: string[]): Cost {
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

function simulate({ game, bot, options, games }: Workload, workers: number): Cost {
  const settings = Object.entries(options).map(([key, value]) => `--set=${key}=${value}`);
  const run = [`--bot=${bot}`, `--games=${games}`, '--seed=bench', `--workers=${workers}`];
  return node(MAIN, 'simulate', game, ...run, ...settings, `--out=${results}`, '--force', '--json');
}

/** The same games from a script, in a process of its own. It prints how many steps they took. */
function bareLoop({ game, bot, options, games }: Workload): Cost {
  const script = `
    import { definition, playGame } from '@games/${game}-core';
    import { ${bot} } from '@games/${game}-core/bots';
    let steps = 0;
    for (let index = 0; index < ${games}; index++) {
      const options = { ...${JSON.stringify(options)}, seed: 'bench:' + index };
      steps += (await playGame(definition, { options, bots: [${bot}] })).steps;
    }
    console.log(steps);`;
  return node('--input-type=module', '--eval', script);
}

function median(values: number[]): number {
  return percentile(values, 50);
}

function measureHarness(workload: Workload): void {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const [bare, one, two] = [bareLoop(workload), simulate(workload, 1), simulate(workload, 2)];
    if (Number(bare.stdout) !== JSON.parse(one.stdout).steps) throw new Error('the games differ');
    return { bare, one, two };
  });
  const name = `${workload.bot}, ${workload.games} games`;
  const added = median(rounds.map(({ bare, one }) => one.cpuMs / bare.cpuMs - 1));
  report(`${name}: a bare loop`, median(rounds.map(({ bare }) => bare.cpuMs)), 'ms of CPU');
  report(`${name}: simulate --out adds`, added * 100, '%');
  report(
    `${name}: two workers against one`,
    median(rounds.map(({ one, two }) => one.wallMs / two.wallMs)),
    '×',
  );
}

function measureMemory(): void {
  const peakMb = (games: number): number =>
    simulate({ game: 'minesweeper', bot: 'random', options: {}, games }, 2).peakMb;
  const [few, many] = [peakMb(100_000), peakMb(1_000_000)];
  report('peak memory, 100,000 games on two workers', few, 'MB');
  report('peak memory, 1,000,000 games on two workers', many, 'MB');
  report('the one against the other', many / few, '×');
  const merged = node(MAIN, 'report', results);
  report('report on 1,000,000 games', merged.cpuMs, 'ms of CPU');
  report('its peak memory', merged.peakMb, 'MB');
}

try {
  const starts = Array.from({ length: 11 }, () => node(MAIN, '--version'));
  report('games --version', median(starts.map(({ wallMs }) => wallMs)), 'ms');
  report('its processor time', median(starts.map(({ cpuMs }) => cpuMs)), 'ms');
  WORKLOADS.forEach(measureHarness);
  measureMemory();
} finally {
  rmSync(folder, { recursive: true });
}
