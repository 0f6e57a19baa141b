// Writing to `--out`, and the lock that keeps two runs from writing to the same file.

import { closeSync, fstatSync, openSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { InputError } from '../errors.ts';
import { withFile } from '../io/system.ts';
import { createFile, makeFolder } from '../io/write.ts';
import type { Run } from '../results/run.ts';

const LOCK_REFRESH_MS = 1000;
/** A lock that has not been refreshed for this long was left by a run that was killed. */
const LOCK_STALE_MS = 5000;

export class ResultsFile {
  readonly #file: number;
  #size: number;

  /** Continues the file if `isResumed`, and otherwise starts it with the run's header. */
  constructor(
    readonly path: string,
    run: Run,
    { isResumed, force }: { isResumed: boolean; force?: boolean },
  ) {
    this.#file = isResumed ? withFile(path, () => openSync(path, 'a')) : createFile(path, force);
    this.#size = fstatSync(this.#file).size;
    if (!isResumed) this.append(`${JSON.stringify(run)}\n`);
  }

  append(lines: string): void {
    // A run that is suspended for long loses its lock, and a file can be deleted at any time.
    const stats = fstatSync(this.#file);
    if (stats.isFile() && (stats.nlink === 0 || stats.size !== this.#size)) {
      throw new InputError(`${this.path}: another program changed or removed it during the run`);
    }
    withFile(this.path, () => writeFileSync(this.#file, lines));
    this.#size += Buffer.byteLength(lines);
  }

  close(): void {
    closeSync(this.#file);
  }
}

/** Locks a results file, which need not exist yet, until this process exits. */
export async function lockResults(path: string): Promise<void> {
  const target = withFile(path, () => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats) return stats.isFile() ? realpathSync(path) : undefined;
    makeFolder(dirname(path));
    return path;
  });
  // A pipe or a device holds nothing that a second writer could destroy.
  if (target === undefined) return;

  const { lockSync } = await import('proper-lockfile');
  const lockfilePath = join(dirname(target), `.${basename(target)}.lock`);
  const refreshedAt = (): unknown => statSync(lockfilePath, { throwIfNoEntry: false })?.mtimeMs;
  const tryLock = (): boolean => {
    try {
      const times = { update: LOCK_REFRESH_MS, stale: LOCK_STALE_MS };
      // `append` notices when a lost lock matters.
      lockSync(target, { ...times, lockfilePath, realpath: false, onCompromised() {} });
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ELOCKED') return false;
      throw error;
    }
  };
  if (withFile(path, tryLock)) return;
  // Wait to see which comes first: the holder refreshes the lock, or the lock goes stale.
  const first = refreshedAt();
  for (let waitedMs = 0; waitedMs < 2 * LOCK_STALE_MS; waitedMs += 100) {
    await setTimeout(100);
    if (first === undefined || refreshedAt() !== first) break;
    if (withFile(path, tryLock)) return;
  }
  throw new InputError(`${path}: another run is writing to it`);
}
