// How long a Minesweeper round can hold up the other rooms of its server: when its board is made,
// and when its bots move.

import { hostMinesweeper, maxMines } from '@games/netcode/minesweeper';
import { cpuMs, percentile, report } from '../measure.ts';

const SEEDS = 20;
const STEP_MS = 64;
const seats = Array<'hard'>(8).fill('hard');

function host(width: number, height: number, mines: number, seed: number) {
  return hostMinesweeper({
    settings: { width, height, mines },
    seats,
    seed: `${seed}`,
    startMs: 0,
  });
}

/** The same seed does the same work, so the least of a few runs leaves out the compiler's time. */
function leastMs(work: () => void): number {
  return Math.min(cpuMs(work), cpuMs(work), cpuMs(work));
}

const sizes = [5, 10, 20, 50].flatMap((width, at, sides) =>
  sides.slice(at).map((height) => ({ width, height })),
);
const starts = sizes.flatMap(({ width, height }) =>
  [0.7, 0.85, 1].flatMap((share) => {
    const mines = Math.floor(share * maxMines({ width, height }));
    return Array.from({ length: SEEDS }, (_, seed) =>
      leastMs(() => host(width, height, mines, seed)),
    );
  }),
);
report(
  `start a race, over ${starts.length} boards of 21% to 30% mines: median`,
  percentile(starts, 50),
  'ms',
);
report('  the slowest', percentile(starts, 100), 'ms');

function frameTimes(seed: number): number[] {
  const round = host(50, 50, 640, seed);
  const times: number[] = [];
  for (let nowMs = 0; !round.outcome; nowMs += STEP_MS) {
    times.push(cpuMs(() => round.advanceTo(nowMs)));
  }
  return times;
}

const [first, second] = [frameTimes(0), frameTimes(0)];
const frames = first.map((ms, at) => Math.min(ms, second[at] ?? ms));
report('advance a 50×50/640 race of eight bots: 99th percentile', percentile(frames, 99), 'ms');
report('  the slowest', percentile(frames, 100), 'ms');
