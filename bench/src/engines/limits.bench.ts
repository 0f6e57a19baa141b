// Input past a limit must be refused at once, in a small heap.

import { spawnSync } from 'node:child_process';
import { createBomberman, loadBomberman } from '@games/bomberman-core';
import { createMinesweeper, GameError, loadMinesweeper } from '@games/minesweeper-core';
import { parseFile } from '@games/minesweeper-core/formats';
import { cpuMs, report } from '../measure.ts';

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
  'a replay of 6,000,001 different moves': () => {
    const moves = Array.from({ length: 6e6 + 1 }, (_, index) => `"${index.toString(36)}"`);
    return given(withMoves(createMinesweeper(), moves.join()), loadMinesweeper);
  },
  'a replay of 10¹⁵ ticks': () => given(withMoves(createBomberman(), `"-*${1e15}"`), loadBomberman),
  'a replay of 20 million empty lists': () =>
    given(withMoves(createBomberman(), `${'[],'.repeat(2e7)}0`), loadBomberman),
  'a recording of 33 MB': () => given(new Uint8Array(33 * 2 ** 20), parseFile),
  'a layout of 5000×5000': () =>
    given({ layout: Array<string>(5000).fill('.'.repeat(5000)) }, createMinesweeper),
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
  for (const [name, prepare] of Object.entries(TOO_LARGE)) {
    report(`refusing ${name}, in a 512 MB heap`, timeRefusal(prepare()), 'ms');
  }
} else {
  const args = [...process.execArgv, HEAP_FLAG, import.meta.filename];
  process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1;
}
