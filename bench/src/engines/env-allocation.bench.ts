// The bytes that a step of each engine's `env` leaves for the garbage collector, resets included.

import { GCProfiler, getHeapStatistics } from 'node:v8';
import { createRng } from '@games/bomberman-core';
import { createEnv as createBombermanEnv } from '@games/bomberman-core/env';
import { createEnv as createMinesweeperEnv } from '@games/minesweeper-core/env';
import { report } from '../measure.ts';

const GAMES = 256;
const STEPS = 1000;

/** The growth of the heap, plus what the collections freed meanwhile. */
function allocatedBytes(work: () => void): number {
  const collector = new GCProfiler();
  collector.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  let bytes = getHeapStatistics().used_heap_size - before;
  for (const { beforeGC, afterGC } of collector.stop().statistics)
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  return bytes;
}

function measure(
  what: string,
  env: ReturnType<typeof createBombermanEnv | typeof createMinesweeperEnv>,
): void {
  const rng = createRng('actions');
  const actions = Array.from({ length: STEPS }, () =>
    Int32Array.from({ length: GAMES }, () => rng.int(env.actionCount)),
  );
  const play = (): void => {
    for (const batch of actions) env.step(batch);
  };
  env.reset(0);
  play();
  report(what, allocatedBytes(play) / STEPS / GAMES, 'bytes a step');
}

measure('Minesweeper 9×9', createMinesweeperEnv({ options: { preset: 'easy9' }, count: GAMES }));
for (const opponents of ['idle', 'random', 'hunter'] as const) {
  const env = createBombermanEnv({ options: { players: 2 }, opponents, count: GAMES });
  measure(`Bomberman duel against ${opponents}`, env);
}
