// Time and memory must grow no faster than the size of the work.

import { execFileSync } from 'node:child_process';
import { GCProfiler } from 'node:v8';
import { createBomberman, loadBomberman } from '@games/bomberman-core';
import { createMinesweeper, loadMinesweeper } from '@games/minesweeper-core';
import { analyze, boardStats, generateNoGuess } from '@games/minesweeper-core/solver';
import { cpuMs, percentile, report } from '../measure.ts';

const SCALE = 10;
const ROUNDS = 15;
const ROOMY_HEAP = ['--expose-gc', '--min-semi-space-size=512', '--max-semi-space-size=512'];

/** Makes an input of some size, and returns what is to be measured on it. */
type Work = (scale: number) => () => unknown;

function work<Input>(make: (scale: number) => Input, use: (input: Input) => unknown): Work {
  return (scale) => {
    const input = make(scale);
    return () => use(input);
  };
}

function layoutOf(scale: number): string[] {
  return generateNoGuess({ width: 200, height: 200 * scale, mines: 3000 * scale, seed: 1 }).layout;
}

const WORKS: Record<string, Work> = {
  'load a Bomberman replay of 100,000 ticks': work((scale) => {
    const game = createBomberman({ map: ['1.#d', '..##', '####'] });
    for (let move = 0; move < 5000 * scale; move++) {
      game.step([{ move: move % 2 ? 'up' : 'down' }], 20);
    }
    return JSON.stringify(game.toReplay());
  }, loadBomberman),
  'load a Minesweeper replay of 200×200, all flagged': work((scale) => {
    const game = createMinesweeper({ width: 200, height: 200 * scale });
    for (let cell = 0; cell < 40_000 * scale; cell++) {
      game.command({ type: 'flag', x: cell % 200, y: Math.floor(cell / 200) });
    }
    return JSON.stringify(game.toReplay());
  }, loadMinesweeper),
  'make and open 200×200, with events': work(
    (scale) => ({ width: 200, height: 200 * scale, mines: 0 }),
    (options) => createMinesweeper(options).command({ type: 'reveal', x: 0, y: 0 }),
  ),
  'analyze 200×200': work((scale) => {
    const game = createMinesweeper({ layout: layoutOf(scale) });
    game.command({ type: 'reveal', x: 100, y: 100 * scale });
    return game.view();
  }, analyze),
  'boardStats of 200×200': work((scale) => ({ layout: layoutOf(scale) }), boardStats),
};

/** One large run against ten small ones, in turn: a lone small run would not pay for its garbage. */
function timeRatio(small: () => unknown, large: () => unknown): number {
  const tenSmall = (): void => {
    for (let run = 0; run < SCALE; run++) small();
  };
  tenSmall();
  large();
  const ratios = Array.from({ length: ROUNDS }, () => (SCALE * cpuMs(large)) / cpuMs(tenSmall));
  return percentile(ratios, 50);
}

/** All that a run allocates, which bounds its peak. The heap must be roomy enough to collect none. */
function allocatedMb(run: () => unknown): number {
  const inUse = (): number => process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
  for (let round = 0; round < ROUNDS; round++) run();
  // The second collection waits for the first one's buffers to be freed.
  globalThis.gc?.();
  globalThis.gc?.();
  const collector = new GCProfiler();
  collector.start();
  const before = inUse();
  run();
  const bytes = inUse() - before;
  if (collector.stop().statistics.length > 0) throw new Error('garbage was collected meanwhile');
  return bytes / 2 ** 20;
}

const isRoomy = process.execArgv.includes('--expose-gc');
for (const [name, prepare] of Object.entries(WORKS)) {
  const [small, large] = [prepare(1), prepare(SCALE)];
  if (isRoomy) {
    const [smallMb, largeMb] = [allocatedMb(small), allocatedMb(large)];
    report(
      `${name}: ten times the size`,
      largeMb / smallMb,
      `× ${smallMb.toFixed(1)} MB allocated`,
    );
  } else {
    report(`${name}: ten times the size`, timeRatio(small, large), '× the time');
  }
}
if (!isRoomy) {
  const args = [...process.execArgv, ...ROOMY_HEAP, import.meta.filename];
  execFileSync(process.execPath, args, { stdio: 'inherit' });
}
