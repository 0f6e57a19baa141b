// Decides which files are an entry's own, and so may be handed to it. Its author chooses what it
// imports, and an import may name the results, another entry or any file of the organiser's.

import { realpathSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import { JAVASCRIPT } from '../bots/files.ts';
import type { BotSource } from '../bots/source.ts';

/**
 * Those of an entry's `files` that are in its folder. Without a folder, they are its scripts, and
 * the code that those import from beside or below them, unless that is another entry's.
 */
export function ownFilesOf(entry: BotSource, entries: readonly BotSource[]): string[] {
  const { folder, scripts, files } = entry;
  if (folder) return files.filter((file) => isInside(file, [folder]));
  const others = entries.flatMap((other) => other.folder ?? other.scripts);
  return files.filter(
    (file) =>
      scripts.includes(file) ||
      ((JAVASCRIPT.test(file) || file.endsWith('.py')) &&
        isInside(file, scripts.map(dirname)) &&
        !isInside(file, others)),
  );
}

/** Whether a file is one of `places`, or is below one. */
function isInside(file: string, places: readonly string[]): boolean {
  const path = realpathSync(file) + sep;
  return places.some((place) => path.startsWith(realpathSync(place) + sep));
}
