import { closeSync, openSync, writeFileSync } from 'node:fs';
import { withFile } from '../io/system.ts';
import { createFile } from '../io/write.ts';
import type { Run } from '../results/run.ts';

export interface Output {
  write(lines: string): void;
  close(): void;
}

/** A results file. It is opened at the first write, so a bot that cannot start leaves none. */
export function createOutput(
  path: string,
  { run, isResumed, force }: { run: Run; isResumed: boolean; force?: boolean },
): Output {
  let file: number | undefined;
  return {
    write(lines) {
      const header = file === undefined && !isResumed ? `${JSON.stringify(run)}\n` : '';
      withFile(path, () => {
        file ??= isResumed ? openSync(path, 'a') : createFile(path, force);
        writeFileSync(file, header + lines);
      });
    },
    close() {
      if (file !== undefined) closeSync(file);
    },
  };
}
