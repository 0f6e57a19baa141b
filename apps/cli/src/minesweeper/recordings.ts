import { GameError } from '../contract.ts';
import { isUserError } from '../errors.ts';
import { parseBytes } from './files.ts';

/**
 * Another program's recording as a replay, or `undefined` if the file is no such recording.
 * A recording that is damaged throws a `GameError`.
 */
export function importRecording(bytes: Uint8Array, path: string): object | undefined {
  try {
    const file = parseBytes(bytes, path);
    if (file.kind === 'recording') return file.replay;
    throw new GameError(
      'bad-replay',
      `the file holds a ${file.kind} and no moves; \`games solve\` reads it`,
    );
  } catch (error) {
    // The caller reads replays of every game, and can better say what such a file is not.
    if (isUserError(error) && /^(unknown format|JSON):/.test(error.message)) return undefined;
    throw error;
  }
}
