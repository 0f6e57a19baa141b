import { GameError, type GameErrorCode } from '@games/minesweeper-core';
import { JOBS, type JobName } from './jobs.ts';

export interface Question {
  name: JobName;
  input: unknown;
}

export type Answer = { output: unknown } | { message: string; code?: GameErrorCode };

function answer({ name, input }: Question): Answer {
  try {
    // `solve` has matched the input's type to the name, which a message cannot carry.
    return { output: JOBS[name](input as never) };
  } catch (error) {
    return error instanceof GameError
      ? { message: error.message, code: error.code }
      : { message: String(error) };
  }
}

addEventListener('message', ({ data }: MessageEvent<Question>) => postMessage(answer(data)));
