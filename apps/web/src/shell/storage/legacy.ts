// Release 1.0 saved in localStorage: one text under `games:<key>`, and each text that it could not
// read under `games-kept:<key>:<number>`. They move to the database when the app starts.

import { checksum } from '../files/files.ts';

const NAME = /^games:(?<key>.*)$|^games-kept:(?<damagedKey>.*):\d+$/s;

interface LegacySave {
  revision: { revision: string; key: string; savedAt: number; text: string; damaged: boolean };
  /** Removes it from localStorage. Call it once the database has it. */
  forget(): void;
}

export function findLegacySaves(): LegacySave[] {
  return readLocalStorage().flatMap(([name, text]) => {
    const parts = NAME.exec(name)?.groups;
    if (!parts) return [];
    const revision = {
      // The same in every tab, so that two tabs that start together store it once.
      revision: `${name}:${checksum(new TextEncoder().encode(text))}`,
      key: parts.key ?? parts.damagedKey ?? '',
      savedAt: Date.now(),
      text,
      damaged: parts.key === undefined,
    };
    const forget = (): void => {
      if (localStorage.getItem(name) === text) localStorage.removeItem(name);
    };
    return [{ revision, forget }];
  });
}

function readLocalStorage(): [name: string, text: string][] {
  try {
    return Object.entries(localStorage);
  } catch {
    // A browser that blocks storage throws on any access, and holds nothing to move.
    return [];
  }
}
