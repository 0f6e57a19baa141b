// Time and memory must grow no faster than the size of the work.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createBomberman, loadBomberman } from '@games/bomberman-core';
import { createMinesweeper, loadMinesweeper } from '@games/minesweeper-core';
import { analyze, boardStats, generateNoGuess } from '@games/minesweeper-core/solver';
import { cpuMs, peakMemoryMb, percentile, report } from './measure.ts';

const SCALE = 10;
const ROUNDS = 7;

interface Work {
  /** The input as JSON text, so that another process can be handed it. */
  prepare(scale: number): string;
  /** Reads the input, and returns what is to be measured. */
  start(input: string): () => unknown;
}

function work<Input>(make: (scale: number) => Input, use: (input: Input) => unknown): Work {
  return {
    prepare: (scale) => JSON.stringify(make(scale)),
    start(text) {
      const input: Input = JSON.parse(text);
      return () => use(input);
    },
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

/** What the input and one run add to the peak memory of a fresh process. */
function addedMemoryMb(name: string, input: string): number {
  // A young generation that cannot grow keeps the peak close to what is really in use.
  const args = [...process.execArgv, '--max-semi-space-size=1', import.meta.filename, name];
  return Number(execFileSync(process.execPath, args, { input, encoding: 'utf8' }));
}

const alone = WORKS[process.argv[2] ?? ''];
if (alone) {
  const before = process.memoryUsage.rss() / 2 ** 20;
  alone.start(readFileSync(0, 'utf8'))();
  console.log(String(peakMemoryMb() - before));
} else {
  for (const [name, { prepare, start }] of Object.entries(WORKS)) {
    const [small, large] = [prepare(1), prepare(SCALE)];
    report(`${name}: ten times the size`, timeRatio(start(small), start(large)), '× the time');
    const memory = [small, large].map((input) => addedMemoryMb(name, input).toFixed(1));
    report('  the same: memory at each size', memory.join(', '), 'MB');
  }
}
