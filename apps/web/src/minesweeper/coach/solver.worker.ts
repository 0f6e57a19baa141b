// Runs the solver off the page's thread. Each job takes and returns plain data.

import { definition, GameError, openReplay } from '@games/minesweeper-core';
import {
  analyze,
  boardStats,
  explain,
  generateDaily,
  generateInBbbvRange,
  generateNoGuess,
  reviewGuesses,
} from '@games/minesweeper-core/solver';
import type { Cell } from '../cell.ts';

const JOBS = {
  analyze,
  explain,
  stats: boardStats,
  review: reviewGuesses,
  noGuess: generateNoGuess,
  inRange: generateInBbbvRange,
  daily: generateDaily,
  firstOpenedCell,
};

export type JobName = keyof typeof JOBS;
export type Input<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type Output<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface SolverRequest {
  name: JobName;
  input: unknown;
}

export type SolverResponse =
  { output: unknown } | ({ message: string } & Partial<Pick<GameError, 'code' | 'details'>>);

function firstOpenedCell(replay: unknown): Cell | undefined {
  const viewer = openReplay(definition, replay);
  for (let events = viewer.next(); events; events = viewer.next()) {
    const cell = events[0]?.type === 'opened' && events[0].cells[0];
    if (cell) return { x: cell.x, y: cell.y };
  }
  return undefined;
}

function run({ name, input }: SolverRequest): SolverResponse {
  try {
    // `solve` has matched the input's type to the name, which a message cannot carry.
    return { output: JOBS[name](input as never) };
  } catch (error) {
    return error instanceof GameError
      ? { message: error.message, code: error.code, details: error.details }
      : { message: String(error) };
  }
}

addEventListener('message', ({ data }: MessageEvent<SolverRequest>) => postMessage(run(data)));
