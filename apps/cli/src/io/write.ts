import { closeSync, mkdirSync, openSync, type Stats, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { refusal, withFile } from './system.ts';

/** Throws now what `createFile` would throw later, before there is any work to lose. */
export function checkIsFree(path: string, force = false): void {
  if (isFolder(path)) throw refusal(path, 'EISDIR');
  if (isStored(path) && !force) throw refusal(path, 'EEXIST');
}

/** Whether there is a file with something to lose, as a pipe or a device has not. */
export function isStored(path: string): boolean {
  return lookUp(path)?.isFile() ?? false;
}

export function isFolder(path: string): boolean {
  return lookUp(path)?.isDirectory() ?? false;
}

function lookUp(path: string): Stats | undefined {
  return withFile(path, () => statSync(path, { throwIfNoEntry: false }));
}

/** Opens a file to write, and makes its folder. Only `force` lets it replace one that exists. */
export function createFile(path: string, force = false): number {
  return withFile(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    const isPipeOrDevice = lookUp(path) !== undefined && !isStored(path);
    return openSync(path, force || isPipeOrDevice ? 'w' : 'wx');
  });
}

export function writeNewFile(path: string, data: string | Uint8Array, force = false): void {
  const file = createFile(path, force);
  try {
    withFile(path, () => writeFileSync(file, data));
  } finally {
    closeSync(file);
  }
}
