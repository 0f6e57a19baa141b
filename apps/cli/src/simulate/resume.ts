// `--resume`: reads which games a results file holds, checks that they belong to this run and these
// bots, and repairs the file if it cannot simply be appended to.

import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { chmod, chown, rename, rm, writeFile } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import { hashFiles } from '../bots/files.ts';
import { InputError } from '../errors.ts';
import { withFile } from '../io/system.ts';
import { quote } from '../io/text.ts';
import { isStored } from '../io/write.ts';
import { readResults } from '../results/read.ts';
import { findDifference, type GameRecord, type Run } from '../results/run.ts';
import type { Job } from './job.ts';
import type { WorkerPool } from './pool.ts';

const CHUNK_LENGTH = 2 ** 16;
/** How many of each bot's games are played again. A tournament has many bots, and takes fewer. */
const SAMPLE_SIZE = { simulation: 10, tournament: 4 };

/** The games that a results file holds already. */
export interface StoredGames {
  /** 1 at the index of each. */
  done: Uint8Array;
  /** Each bot's first few that ended without an error. */
  sample: GameRecord[];
  needsRepair: boolean;
}

export function readSeed(path: string): string | undefined {
  if (!isStored(path)) return undefined;
  const [first] = readResults(path);
  return first?.kind === 'header' ? first.run.seed : undefined;
}

/** Gives each game to `onGame`, and changes nothing. Refuses a file of another run. */
export async function readStoredGames(
  path: string,
  job: Job,
  onGame: (record: GameRecord) => void,
): Promise<StoredGames> {
  const done = new Uint8Array(job.run.count);
  const sample: GameRecord[] = [];
  const sampled = new Map<string, number>();
  const sampleSize = SAMPLE_SIZE[job.run.tournament ? 'tournament' : 'simulation'];
  let cleanSize = 0;
  for (const chunk of readCleanText(path, job, done, (record) => {
    onGame(record);
    const { seats, outcome } = record;
    if (outcome === 'error' || seats.every((bot) => (sampled.get(bot) ?? 0) >= sampleSize)) return;
    sample.push(record);
    for (const bot of new Set(seats)) sampled.set(bot, (sampled.get(bot) ?? 0) + 1);
  })) {
    cleanSize += Buffer.byteLength(chunk);
    // Lets the lock be refreshed while a large file is read.
    await setImmediate();
  }
  return { done, sample, needsRepair: !withFile(path, () => endsAt(path, cleanSize)) };
}

/**
 * Plays some stored games again, to catch a change that no hash covers, such as one to a data file.
 * A bot that plays them differently each time cannot be checked this way, and is accepted.
 */
export async function checkSamePlay(
  path: string,
  sample: readonly GameRecord[],
  pool: WorkerPool,
): Promise<void> {
  const play = async (): Promise<GameRecord[]> => {
    const { lines } = await pool.play(sample.map(({ index }) => index));
    return lines.split('\n', sample.length).map((line) => JSON.parse(line));
  };
  const findChanged = (games: readonly GameRecord[], others: readonly GameRecord[]) =>
    games.find(
      ({ digest, index }) => digest !== others.find((other) => other.index === index)?.digest,
    );

  const now = await play();
  const changed = findChanged(sample, now);
  if (!changed || findChanged(now, await play())) return;
  const players = changed.moves ? ` (${[...new Set(changed.seats)].join(', ')})` : '';
  throw new InputError(
    `${path}: cannot resume with a changed bot: game ${changed.index}${players} now goes differently; ` +
      '--force resumes all the same',
  );
}

/** Replaces the file with a clean copy in one step, so that a failure on the way loses nothing. */
export async function repair(path: string, job: Job): Promise<void> {
  const target = withFile(path, () => realpathSync(path));
  const { mode, uid, gid } = statSync(target);
  const copy = `${target}.${randomUUID()}.tmp`;
  try {
    const text = readCleanText(path, job, new Uint8Array(job.run.count));
    await writeFile(copy, text, { flag: 'wx', mode, flush: true });
    await chmod(copy, mode);
    // Only root may give a file to another user.
    await chown(copy, uid, gid).catch(() => {});
    await rename(copy, target);
  } catch (error) {
    await rm(copy, { force: true });
    withFile(path, () => {
      throw error;
    });
  }
}

/** The file as `simulate` writes it, in chunks: one header, each game once, and no cut line. */
function* readCleanText(
  path: string,
  job: Job,
  done: Uint8Array,
  onGame?: (record: GameRecord) => void,
): Generator<string> {
  const newHeader = `${JSON.stringify(job.run)}\n`;
  let text: string | undefined;
  for (const entry of readResults(path)) {
    const differentRun = (cause: string): InputError =>
      new InputError(`${path}:${entry.line}: cannot resume a different run: its ${cause}`);

    if (entry.kind === 'header') {
      const difference =
        findOtherEntry(entry.run, job.run) ??
        findDifference(entry.run, expectedHeader(job, entry.run));
      const hint = difference?.startsWith('sources') ? '; that bot has been changed' : '';
      if (difference) throw differentRun(difference + hint);
      text ??= `${JSON.stringify(entry.run)}\n`;
    } else if (entry.kind === 'cut') {
      const isOurs = text !== undefined || newHeader.startsWith(entry.text);
      if (!isOurs) throw differentRun('header is not this one');
    } else if (!done[entry.record.index]) {
      done[entry.record.index] = 1;
      onGame?.(entry.record);
      text += `${JSON.stringify(entry.record)}\n`;
    }
    if (text && text.length > CHUNK_LENGTH) {
      yield text;
      text = '';
    }
  }
  yield text ?? newHeader;
}

/** A tournament's list of bots is too long for a message, so the one that differs is named. */
function findOtherEntry(stored: Run, run: Run): string | undefined {
  if (!stored.tournament || !run.tournament) return undefined;
  const added = run.bots.find((name) => !stored.bots.includes(name));
  if (added !== undefined) return `bots do not include ${quote(added)}`;
  const removed = stored.bots.find((name) => !run.bots.includes(name));
  if (removed !== undefined) return `bots also include ${quote(removed)}`;
  const changed = run.bots.find((name) => stored.sources[name] !== run.sources[name]);
  if (changed === undefined) return undefined;
  return `bot ${quote(changed)} has been changed; restore it, or start again with another --out`;
}

/** The job's header. Release 1.0 hashed a module's main file only, and no program: that passes. */
function expectedHeader({ run, bots }: Job, stored: Run): Run {
  const sources: Record<string, string | undefined> = { ...run.sources };
  for (const { kind, name, target, files } of bots) {
    if (files.length === 0 || name !== target || run.tournament) continue;
    const oldHash = kind === 'module' ? hashFiles(files.slice(0, 1)) : undefined;
    if (stored.sources[name] === oldHash) sources[name] = oldHash;
  }
  return JSON.parse(JSON.stringify({ ...run, sources }));
}

/** Whether the file is `size` bytes long, and its last byte ends a line. */
function endsAt(path: string, size: number): boolean {
  const file = openSync(path, 'r');
  const tail = Buffer.alloc(2);
  const length = readSync(file, tail, 0, tail.length, size - 1);
  closeSync(file);
  return tail.toString('latin1', 0, length) === '\n';
}
