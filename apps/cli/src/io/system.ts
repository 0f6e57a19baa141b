// System calls on files and pipes: their errors as one-line messages, and blocking reads and writes.

import { readSync, writeSync } from 'node:fs';
import { InputError } from '../errors.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'a part of the path is not a folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EEXIST: 'it exists already; --force overwrites it',
};

/** Runs `work`, and turns a system error into an `InputError` that names `path`. */
export function withFile<Value>(path: string, work: () => Value): Value {
  if (path === '') throw new InputError('the name of a file is empty');
  try {
    return work();
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    if (syscall === undefined) throw error;
    const cause = syscall === 'mkdir' && code === 'EEXIST' ? 'ENOTDIR' : code;
    throw new InputError(`${path}: ${CAUSES[cause ?? ''] ?? message}`);
  }
}

/** The same error, for a check that is made before the system call. */
export function refusal(path: string, code: 'EEXIST' | 'EISDIR'): InputError {
  return new InputError(`${path}: ${CAUSES[code]}`);
}

/** Waits for some bytes, and returns how many it read: 0 at the end of the file. */
export function readSome(file: number, buffer: Uint8Array): number {
  for (;;) {
    try {
      return readSync(file, buffer);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // Windows ends a pipe with an error. A pipe that is merely empty is worth a short wait.
      if (code === 'EOF') return 0;
      if (code !== 'EAGAIN') throw error;
      waitForPipe();
    }
  }
}

/** Fills the buffer unless the file ends first, and returns how many bytes it read. */
export function readFully(file: number, buffer: Uint8Array): number {
  let length = 0;
  while (length < buffer.length) {
    const added = readSome(file, buffer.subarray(length));
    if (added === 0) break;
    length += added;
  }
  return length;
}

/** Writes to a standard stream at once, or nothing if its reader has gone. */
export function writeFully(file: number, data: string | Uint8Array): void {
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(file, bytes, written);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return;
      waitForPipe();
    }
  }
}

/** Blocks for 5 ms, before a non-blocking pipe is tried again. */
function waitForPipe(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
}
