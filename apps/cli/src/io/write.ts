// Creates files and folders. No file is overwritten without `--force`.

import {
  accessSync,
  closeSync,
  constants,
  mkdirSync,
  openSync,
  realpathSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { refusal, withFile } from './system.ts';

/** Throws now what `createFile` would throw later, before there is any work to lose. */
export function checkIsFree(path: string, force = false): void {
  if (isFolder(path)) throw refusal(path, 'EISDIR');
  if (isStored(path) && !force) throw refusal(path, 'EEXIST');
}

/** As `checkIsFree`, and also tries the place, for work that cannot be done again. */
export function checkCanCreate(path: string, force = false): void {
  checkIsFree(path, force);
  if (lookUp(path)) {
    withFile(path, () => accessSync(path, constants.W_OK));
    return;
  }
  closeSync(createFile(path, force));
  rmSync(realpathSync(path));
}

/** Whether a regular file exists there. Writing to a pipe or a device loses nothing. */
export function isStored(path: string): boolean {
  return lookUp(path)?.isFile() ?? false;
}

export function isFolder(path: string): boolean {
  return lookUp(path)?.isDirectory() ?? false;
}

function lookUp(path: string): Stats | undefined {
  return withFile(path, () => statSync(path, { throwIfNoEntry: false }));
}

/**
 * Makes a folder and its missing parents. Node's recursive `mkdirSync` never returns where a parent
 * exists but creating a child in it fails with ENOENT, as under /proc or in a deleted folder.
 */
export function makeFolder(path: string): void {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return;
  if (dirname(path) !== path) makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    // Another process, such as a parallel shard, may have just made it.
    if (!isFolder(path)) throw error;
  }
}

/** Opens a file to write, and makes its folder. Only `force` lets it replace one that exists. */
export function createFile(path: string, force = false): number {
  return withFile(path, () => {
    makeFolder(dirname(path));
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
