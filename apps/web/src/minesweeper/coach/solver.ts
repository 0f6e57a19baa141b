// The page's side of the solver's worker, which keeps hard positions from freezing the page.

import { GameError } from '@games/minesweeper-core';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Problem } from '../../shell/files/problem.ts';
import { showFailure, words } from '../words/index.ts';
import type { Input, JobName, Output, SolverRequest, SolverResponse } from './solver.worker.ts';

interface Solved<Name extends JobName> {
  readonly input: Input<Name>;
  readonly output: Output<Name>;
}

let worker: Worker | undefined;
/** The worker responds in the order of the requests. */
const waiting: { resolve(response: SolverResponse): void; reject(error: Error): void }[] = [];

export async function solve<Name extends JobName>(
  name: Name,
  input: Input<Name>,
): Promise<Output<Name>> {
  const response = await new Promise<SolverResponse>((resolve, reject) => {
    loadSolver().postMessage({ name, input } satisfies SolverRequest);
    waiting.push({ resolve, reject });
  });
  if ('output' in response) return response.output as Output<Name>;
  const { code, message, details } = response;
  throw code ? new GameError(code, message, details) : new Error(message);
}

/** Starts the worker, unless it is running. Call it early to have the first job answered sooner. */
export function loadSolver(): Worker {
  if (worker) return worker;
  worker = new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data }) => waiting.shift()?.resolve(data));
  worker.addEventListener('error', () => {
    // Its script did not load. The next request tries again.
    worker?.terminate();
    worker = undefined;
    for (const { reject } of waiting.splice(0)) reject(new Problem(words.value.coach.unavailable));
  });
  return worker;
}

/**
 * The solver's latest result, which is for an earlier `input` until the next result comes. It is
 * `undefined` while `input` is. Inputs that come and go while the solver works are never sent.
 */
export function useSolver<Name extends JobName>(
  name: Name,
  input: Input<Name> | undefined,
  onFailure: (error: unknown) => void = showFailure,
): Solved<Name> | undefined {
  const [solved, setSolved] = useState<Solved<Name>>();
  const queue = useRef({ wanted: input, busy: false }).current;

  useLayoutEffect(() => {
    queue.wanted = input;
    if (input === undefined) setSolved(undefined);
    else if (!queue.busy) void solveLatest();

    async function solveLatest(): Promise<void> {
      queue.busy = true;
      for (let sent: typeof input; queue.wanted !== undefined && queue.wanted !== sent; ) {
        sent = queue.wanted;
        const output = await solve(name, sent).catch((error) => void onFailure(error));
        if (queue.wanted === undefined) break;
        setSolved(output === undefined ? undefined : { input: sent, output });
      }
      queue.busy = false;
    }
  }, [name, input, queue]);

  return input === undefined ? undefined : solved;
}
