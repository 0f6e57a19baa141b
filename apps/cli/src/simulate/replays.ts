import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Game } from '../contract.ts';
import { isRecord, parseJson } from '../io/json.ts';
import { readText } from '../io/read.ts';
import { refusal, withFile } from '../io/system.ts';
import { type GameRecord, type Run, seatsOf, seedOf } from '../results/run.ts';
import type { KeptReplays } from './job.ts';

const REPLAY_NAME = /^(0|[1-9]\d*)\.json$/;

export function keepReplay(
  { folder, outcomes }: KeptReplays,
  record: GameRecord,
  game: Game,
): void {
  const { index, outcome, seats, error } = record;
  if (!outcomes.includes(outcome)) return;
  const path = join(folder, `${index}.json`);
  const replay = game.toReplay({ index, bots: seats, outcome, error });
  withFile(path, () => {
    // Renaming is one step, so a run that is killed leaves no half of a replay.
    writeFileSync(`${path}.partial`, `${JSON.stringify(replay)}\n`);
    renameSync(`${path}.partial`, path);
  });
}

/** Refuses a folder in which a game still to be played would replace a file that is not its own. */
export function checkReplayFolder(
  folder: string,
  run: Run,
  { isDue, isResumed }: { isDue(index: number): boolean; isResumed: boolean },
): void {
  if (!existsSync(folder)) return;
  for (const name of withFile(folder, () => readdirSync(folder))) {
    const index = Number(REPLAY_NAME.exec(name)?.[1]);
    const path = join(folder, name);
    if (!isDue(index) || (isResumed && isReplayOf(run, index, path))) continue;
    throw refusal(path, 'EEXIST');
  }
}

export function createReplayFolder(folder: string): void {
  withFile(folder, () => mkdirSync(folder, { recursive: true }));
}

function isReplayOf(run: Run, index: number, path: string): boolean {
  const replay = parseJson(readText(path));
  return (
    isRecord(replay) &&
    isRecord(replay.meta) &&
    isDeepStrictEqual(replay.config, { ...run.config, seed: seedOf(run, index) }) &&
    isDeepStrictEqual(replay.meta.bots, seatsOf(run, index))
  );
}
