// Input past a limit must be refused at once, in a small heap; and work must grow in step with size.

import { spawnSync } from 'node:child_process';
import { createBomberman, loadBomberman } from '@games/bomberman-core';
import { createMinesweeper, GameError, loadMinesweeper } from '@games/minesweeper-core';
import { parseFile } from '@games/minesweeper-core/formats';
import { analyze, boardStats, generateNoGuess } from '@games/minesweeper-core/solver';
import { cpuMs, medianCpuMs, peakMemoryMb, report } from './measure.ts';

const HEAP_FLAG = '--max-old-space-size=512';

const withMoves = (game: { toReplay(): object }, moves: string): string =>
  JSON.stringify(game.toReplay()).replace('"moves":[]', `"moves":[${moves}]`);
/** Makes the input first, so that only its refusal is timed. */
const given =
  <Input>(input: Input, use: (input: Input) => unknown) =>
  () =>
    use(input);

const TOO_LARGE: Record<string, () => () => unknown> = {
  'a replay of 65 MB': () => given(' '.repeat(65 * 2 ** 20), loadMinesweeper),
  'a replay of 6,000,001 commands': () =>
    given(withMoves(createMinesweeper(), `${'"f0,0",'.repeat(6e6)}"f0,0"`), loadMinesweeper),
  'a replay of 10¹⁵ ticks': () => given(withMoves(createBomberman(), `"-*${1e15}"`), loadBomberman),
  'a replay of 20 million empty lists': () =>
    given(withMoves(createBomberman(), `${'[],'.repeat(2e7)}0`), loadBomberman),
  'a recording of 33 MB': () => given(new Uint8Array(33 * 2 ** 20), parseFile),
  'a layout of 5000×5000': () =>
    given({ layout: Array<string>(5000).fill('.'.repeat(5000)) }, createMinesweeper),
};

function layoutOf(scale: number): string[] {
  return generateNoGuess({ width: 200, height: 200 * scale, mines: 3000 * scale, seed: 1 }).layout;
}

const SCALING: Record<string, (scale: number) => () => unknown> = {
  'loading a Bomberman replay (100,000 ticks)': (scale) => {
    const game = createBomberman({ map: ['1.#d', '..##', '####'] });
    for (let move = 0; move < 5000 * scale; move++)
      game.step([{ move: move % 2 ? 'up' : 'down' }], 20);
    return given(JSON.stringify(game.toReplay()), loadBomberman);
  },
  'loading a Minesweeper replay (200×200, a flag on each cell)': (scale) => {
    const game = createMinesweeper({ width: 200, height: 200 * scale });
    for (let cell = 0; cell < 40_000 * scale; cell++) {
      game.command({ type: 'flag', x: cell % 200, y: Math.floor(cell / 200) });
    }
    return given(JSON.stringify(game.toReplay()), loadMinesweeper);
  },
  'analyze (200×200)': (scale) => {
    const game = createMinesweeper({ layout: layoutOf(scale) });
    game.command({ type: 'reveal', x: 100, y: 100 * scale });
    return given(game.view(), analyze);
  },
  'boardStats (200×200)': (scale) => given({ layout: layoutOf(scale) }, boardStats),
};

function timeRefusal(attempt: () => unknown): number {
  return cpuMs(() => {
    try {
      attempt();
    } catch (error) {
      if (error instanceof GameError) return;
      throw error;
    }
    throw new Error('the input was accepted');
  });
}

if (process.execArgv.includes(HEAP_FLAG)) {
  for (const [name, prepare] of Object.entries(SCALING)) {
    const ratio = medianCpuMs(prepare(10), 3) / medianCpuMs(prepare(1));
    report(`ten times the size: ${name}`, ratio, '× the time');
  }
  report('peak memory through all of those', peakMemoryMb(), 'MB');
  for (const [name, prepare] of Object.entries(TOO_LARGE)) {
    report(`refusing ${name}, in a 512 MB heap`, timeRefusal(prepare()), 'ms');
  }
} else {
  const args = [...process.execArgv, HEAP_FLAG, import.meta.filename];
  process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1;
}
