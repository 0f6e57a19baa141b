import { GameError } from '@games/minesweeper-core';
import { Problem } from '../../shell/problem.ts';
import { words } from '../words/index.ts';
import type { Input, JobName, Output } from './jobs.ts';
import type { Answer, Question } from './solver.worker.ts';

let worker: Worker | undefined;
/** The worker answers in the order that it was asked. */
const waiting: { resolve(answer: Answer): void; reject(error: Error): void }[] = [];

/** Runs a job in the solver's worker, so that no position can freeze the page. */
export async function solve<Name extends JobName>(
  name: Name,
  input: Input<Name>,
): Promise<Output<Name>> {
  const answer = await new Promise<Answer>((resolve, reject) => {
    worker ??= startWorker();
    worker.postMessage({ name, input } satisfies Question);
    waiting.push({ resolve, reject });
  });
  if ('output' in answer) return answer.output as Output<Name>;
  throw answer.code ? new GameError(answer.code, answer.message) : new Error(answer.message);
}

/** Loads the solver ahead of its first job. */
export function wakeSolver(): void {
  worker ??= startWorker();
}

function startWorker(): Worker {
  const started = new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('message', ({ data }) => waiting.shift()?.resolve(data));
  started.addEventListener('error', () => {
    // Its script did not load. The next question tries again.
    started.terminate();
    worker = undefined;
    for (const { reject } of waiting.splice(0)) reject(new Problem(words.get().coach.unavailable));
  });
  return started;
}
