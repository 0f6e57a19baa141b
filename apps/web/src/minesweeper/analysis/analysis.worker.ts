// Runs the analysis board's jobs off the page's thread. Each takes a position.

import { type Position, rankGuesses, sampleLayout } from '@games/minesweeper-core/solver';
import { study } from './study.ts';

/** A few seconds. */
const DEEP_SEARCH = 400_000_000;

const JOBS = {
  study,
  endgame: (position: Position) => rankGuesses(position, { searchBudget: DEEP_SEARCH }),
  layout: (position: Position) => sampleLayout(position),
};

export type Jobs = typeof JOBS;

addEventListener('message', ({ data }: MessageEvent<{ name: keyof Jobs; input: Position }>) =>
  postMessage(JOBS[data.name](data.input)),
);
