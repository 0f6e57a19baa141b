// The `--replays` folder, which holds `<index>.json` for each game that is kept.

import { existsSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { isUserError } from '../errors.ts';
import { isRecord, parseJson } from '../io/json.ts';
import { readText } from '../io/read.ts';
import { refusal, withFile } from '../io/system.ts';
import { isStored, makeFolder } from '../io/write.ts';
import { type Run, seatsOf, seedOf } from '../results/run.ts';

const REPLAY_NAME = /^(0|[1-9]\d*)\.json$/;

export function writeReplay(folder: string, index: number, text: string): void {
  const path = join(folder, `${index}.json`);
  const temporary = join(folder, `.${index}.json.${process.pid}.tmp`);
  withFile(path, () => {
    // Renaming is atomic, so a run that is killed never leaves half a replay.
    try {
      writeFileSync(temporary, text);
      renameSync(temporary, path);
    } catch (error) {
      rmSync(temporary, { force: true });
      throw error;
    }
  });
}

/**
 * Refuses a folder in which a game still to be played would replace a file. A replay is written
 * before its line of results, so with `resume` a game may replace its own replay.
 */
export function checkReplayFolder(
  folder: string,
  run: Run,
  isUnplayed: (index: number) => boolean,
  resume = false,
): void {
  for (const [index, path] of listReplays(folder, isUnplayed)) {
    const own = { config: { ...run.config, seed: seedOf(run, index) }, bots: seatsOf(run, index) };
    if (resume && isDeepStrictEqual(readOrigin(index, path), own)) continue;
    throw refusal(path, 'EEXIST');
  }
}

/** Makes the folder, and removes the replays that `simulate` wrote at the obsolete indexes. */
export function prepareReplayFolder(folder: string, isObsolete: (index: number) => boolean): void {
  withFile(folder, () => makeFolder(folder));
  for (const [index, path] of listReplays(folder, isObsolete)) {
    if (readOrigin(index, path)) withFile(path, () => rmSync(path, { force: true }));
  }
}

function listReplays(folder: string, isWanted: (index: number) => boolean): [number, string][] {
  const names = existsSync(folder) ? withFile(folder, () => readdirSync(folder)) : [];
  return names
    .filter((name) => REPLAY_NAME.test(name) && isWanted(Number.parseInt(name, 10)))
    .map((name) => [Number.parseInt(name, 10), join(folder, name)]);
}

/** A replay's options and bots, or `undefined` if `simulate` did not write it under this name. */
function readOrigin(index: number, path: string): { config: unknown; bots: unknown } | undefined {
  try {
    const replay = isStored(path) ? parseJson(readText(path)) : undefined;
    if (!isRecord(replay) || !isRecord(replay.meta) || !('moves' in replay)) return undefined;
    const { config, meta } = replay;
    return meta.index === index && Array.isArray(meta.bots)
      ? { config, bots: meta.bots }
      : undefined;
  } catch (error) {
    if (isUserError(error)) return undefined;
    throw error;
  }
}
