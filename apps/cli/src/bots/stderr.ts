import { writeSync } from 'node:fs';
import { waitForPipe } from '../io/system.ts';

const STDERR = 2;

/** Writes at once. A worker's own streams would lose what a bot printed just before it hung. */
export function writeToStderr(data: string | Uint8Array): void {
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(STDERR, bytes, written);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return;
      waitForPipe();
    }
  }
}

/** Keeps what the bots of this worker print out of the command's own output. */
export function sendOutputToStderr(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.write = (data: string | Uint8Array, ...rest: unknown[]): boolean => {
      writeToStderr(data);
      const done = rest.at(-1);
      if (typeof done === 'function') done();
      return true;
    };
  }
}
