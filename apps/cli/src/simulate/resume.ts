import {
  closeSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { InputError } from '../errors.ts';
import { withFile } from '../io/system.ts';
import { isStored } from '../io/write.ts';
import { readResults } from '../results/read.ts';
import { findDifference, type Run } from '../results/run.ts';
import { addGame, createTally, type Tally } from '../results/tally.ts';

const BUFFERED_CHARACTERS = 2 ** 16;

/** The games that a results file holds already. */
export interface Recovered {
  tally: Tally;
  /** 1 at the index of each. */
  done: Uint8Array;
}

export function readSeed(path: string): string | undefined {
  if (!isStored(path)) return undefined;
  const [first] = readResults(path);
  return first?.kind === 'header' ? first.run.seed : undefined;
}

/**
 * Makes a results file fit to be added to: UTF-8, each game once, and no half of a line. The clean
 * copy takes the file's place in one step, so a failure on the way loses nothing.
 */
export function recover(path: string, run: Run): Recovered {
  const target = withFile(path, () => realpathSync(path));
  const copy = `${target}.partial`;
  const file = withFile(copy, () => openSync(copy, 'w'));
  try {
    const recovered = copyGames(path, run, (text) =>
      withFile(copy, () => writeFileSync(file, text)),
    );
    withFile(copy, () => fsyncSync(file));
    closeSync(file);
    withFile(path, () => renameSync(copy, target));
    return recovered;
  } finally {
    rmSync(copy, { force: true });
  }
}

function copyGames(path: string, run: Run, write: (text: string) => void): Recovered {
  const header = JSON.stringify(run);
  const tally = createTally(run);
  const done = new Uint8Array(run.count);
  let hasHeader = false;
  let text = `${header}\n`;
  for (const entry of readResults(path)) {
    const differentRun = (cause: string): InputError =>
      new InputError(`${path}:${entry.line}: cannot resume a different run: its ${cause}`);

    if (entry.kind === 'header') {
      const difference = findDifference(entry.run, JSON.parse(header));
      if (difference) throw differentRun(difference);
      hasHeader = true;
    } else if (entry.kind === 'cut') {
      if (!hasHeader && !header.startsWith(entry.text))
        throw differentRun('header is not this one');
    } else if (!done[entry.record.index]) {
      done[entry.record.index] = 1;
      addGame(tally, run, entry.record);
      text += `${JSON.stringify(entry.record)}\n`;
    }
    if (text.length > BUFFERED_CHARACTERS) {
      write(text);
      text = '';
    }
  }
  write(text);
  return { tally, done };
}
