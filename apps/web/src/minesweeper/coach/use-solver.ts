import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { showFailure } from '../failure.ts';
import type { Input, JobName, Output } from './jobs.ts';
import { solve } from './solver.ts';

export interface Solved<Name extends JobName> {
  readonly input: Input<Name>;
  readonly output: Output<Name>;
}

/**
 * The solver's latest answer, which is for an earlier `input` until the next one comes; nothing
 * while `input` is undefined. Inputs that come and go while it works are never sent.
 */
export function useSolver<Name extends JobName>(
  name: Name,
  input: Input<Name> | undefined,
): Solved<Name> | undefined {
  const [solved, setSolved] = useState<Solved<Name>>();
  const queue = useRef({ wanted: input, busy: false }).current;

  useLayoutEffect(() => {
    queue.wanted = input;
    if (input === undefined) setSolved(undefined);
    else if (!queue.busy) void catchUp();

    async function catchUp(): Promise<void> {
      queue.busy = true;
      for (let asked: unknown; queue.wanted !== undefined && queue.wanted !== asked; ) {
        const question = queue.wanted;
        asked = question;
        const output = await solve(name, question).catch(showFailure);
        if (queue.wanted === undefined) break;
        setSolved(output === undefined ? undefined : { input: question, output });
      }
      queue.busy = false;
    }
  }, [name, input, queue]);

  return input === undefined ? undefined : solved;
}
