import { createRng } from '@games/minesweeper-core';
import { generateNoGuess } from '@games/minesweeper-core/solver';
import { medianCpuMs, report } from '../measure.ts';

for (const [width, height, mines, boards] of [
  [30, 16, 99, 500],
  [30, 16, 170, 100],
  [200, 200, 14_000, 2],
  [200, 200, 38_000, 2],
] as const) {
  const ms = medianCpuMs(() => {
    const rng = createRng('starts');
    for (let seed = 0; seed < boards; seed++) {
      const start = { x: rng.int(width), y: rng.int(height) };
      generateNoGuess({ width, height, mines, start, seed });
    }
  }, 3);
  report(`a no-guess ${width}×${height}/${mines} board, random start`, ms / boards, 'ms');
}
