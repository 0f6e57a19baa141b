import { createMinesweeper, loadMinesweeper, toAction } from '@games/minesweeper-core';
import { cpuMs, medianCpuMs, peakMemoryMb, report } from '../measure.ts';

const reveal = (x: number, y: number): number => toAction({ type: 'reveal', x, y });

// First, so that the code is cold and the peak memory is its own.
const coldMs = cpuMs(() => {
  const options = { width: 1000, height: 1000, mines: 10, seed: 'bench' };
  const sim = createMinesweeper(options).toSim();
  sim.advance([reveal(500, 500)]);
  if (sim.status !== 'won') throw new Error('the board did not open');
});
report('make and open 1000×1000 with 10 mines, first call', coldMs, 'ms');
report('peak memory of that process', peakMemoryMb(), 'MB');

/** The reveals that clear a seed's board: row by row, each safe cell that is still covered. */
function safeReveals(seed: string): number[] {
  const game = createMinesweeper({ preset: 'hard', seed });
  for (let cell = 0; game.status !== 'won' && game.status !== 'lost'; cell++) {
    game.command({ type: 'reveal', x: cell % 30, y: Math.floor(cell / 30) });
  }
  const { rows } = game.view();
  const safe = rows.flatMap((row, y) => [...row.matchAll(/\d/g)].map(({ index: x }) => ({ x, y })));
  game.undo(Infinity);
  return safe.flatMap(({ x, y }) => {
    const result = game.command({ type: 'reveal', x, y });
    return result.ok && result.events.length > 0 ? [reveal(x, y)] : [];
  });
}

const boards = Array.from({ length: 200 }, (_, index) => `board ${index}`).map((seed) => ({
  seed,
  reveals: safeReveals(seed),
}));
const sim = createMinesweeper({ preset: 'hard' }).toSim();
const actions = [0];
const PASSES = 50;
const clearMs = medianCpuMs(() => {
  for (let pass = 0; pass < PASSES; pass++) {
    for (const { seed, reveals } of boards) {
      sim.reset(seed);
      for (const action of reveals) {
        actions[0] = action;
        sim.advance(actions);
      }
      if (sim.status !== 'won') throw new Error(`${seed} was not cleared`);
    }
  }
});
report('make and clear 30×16/99, fast tier', (clearMs * 1000) / (PASSES * boards.length), 'µs');

// Every other row is mines, so that each cell takes a command of its own.
const SIDE = 2048;
const layout = Array.from({ length: SIDE }, (_, y) => (y % 2 ? '.' : '*').repeat(SIDE));
const largest = createMinesweeper({ layout, seed: 'largest' });
for (let cell = 0; cell < SIDE * SIDE; cell++) {
  const y = Math.floor(cell / SIDE);
  largest.command({ type: y % 2 ? 'reveal' : 'flag', x: cell % SIDE, y, at: cell * 50 });
}
const text = JSON.stringify(largest.toReplay());
report('replay of 2048×2048, a timed command for each cell: size', text.length / 2 ** 20, 'MB');
report('the same: loading', cpuMs(() => loadMinesweeper(text)) / 1000, 's');
