// Turns the operating system's file errors into one-line messages.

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

/** Blocks for 5 ms, before a non-blocking pipe is tried again. */
export function waitForPipe(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
}
