import { createMinesweeper, createRng, type MinesweeperOptions } from '@games/minesweeper-core';
import { analyze, type Position } from '@games/minesweeper-core/solver';
import { cpuMs, peakMemoryMb, report } from '../measure.ts';
import { positionsOf } from './positions.ts';

const GAMES = Number(process.env.GAMES ?? 1000);

/** Safe cells opened at random all over a board, which tangles it far more than play does. */
function scattered(side: number, density: number, openShare: number): Position {
  const mines = Math.round(side * side * density);
  const game = createMinesweeper({ width: side, height: side, mines, seed: 'scattered' });
  for (let x = 0; game.status !== 'lost'; x++) game.command({ type: 'reveal', x, y: 0 });
  const rng = createRng('scattered');
  const hide = (symbol: string): string =>
    /\d/.test(symbol) && rng.float() < openShare ? symbol : '#';
  return { rows: game.view().rows.map((row) => row.replace(/./g, hide)), mines };
}

function measure(label: string, games: number, options: MinesweeperOptions, every = 1): void {
  let count = 0;
  let exact = 0;
  let totalMs = 0;
  let worstMs = 0;
  for (let index = 0; index < games; index++) {
    const positions = positionsOf({ ...options, seed: `analyze ${index}` });
    for (const position of positions.filter((_, move) => move % every === 0)) {
      const ms = cpuMs(() => {
        if (analyze(position).exact) exact++;
      });
      count++;
      totalMs += ms;
      worstMs = Math.max(worstMs, ms);
    }
  }
  report(`${label}: mean of ${count} positions`, totalMs / count, 'ms');
  report(`${label}: slowest`, worstMs, 'ms');
  report(`${label}: exact`, ((100 * exact) / count).toFixed(3), '%');
}

measure('30×16/99 in play', GAMES, { preset: 'hard' });
measure('200×200/8000 in play', 10, { width: 200, height: 200, mines: 8000 }, 20);
for (const openShare of [0.05, 0.1, 0.2, 0.35, 0.5]) {
  const position = scattered(200, 0.25, openShare);
  let exact = false;
  const ms = cpuMs(() => {
    exact = analyze(position).exact;
  });
  const label = `200×200/10000, ${100 * openShare}% of safe cells open at random`;
  report(`${label} (${exact ? 'exact' : 'estimated'})`, ms, 'ms');
}
report('peak memory', peakMemoryMb(), 'MB');
