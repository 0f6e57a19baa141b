import { GameError } from '@games/kernel/contract';
import { describeCode, describeDetails } from '../i18n/errors.ts';
import { words } from '../i18n/words.ts';
import { dismissErrors, notify } from '../notices.ts';

/** An error whose message is in the player's language. A text `cause` names the part of the file. */
export class Problem extends Error {
  override readonly name = 'Problem';
}

/** The player stopped a file or a link from opening, so there is nothing to report. */
export class Cancelled extends Error {}

/** Waits for an `import()`. Throws a `Problem` if the code cannot be fetched. */
export function loadCode<Module>(fetching: Promise<Module>): Promise<Module> {
  return fetching.catch((cause) => {
    throw new Problem(words.value.gameNotLoaded, { cause });
  });
}

/** Tells the player why a file, pasted text or a link did not open. */
export function reportProblem(error: unknown, source: 'file' | 'text' | 'link'): void {
  if (error instanceof Cancelled) return;
  dismissErrors();
  notify(`${words.value.cannotOpen[source]} ${describeError(error)}`.trim(), 'error');
}

export function describeError(error: unknown): string {
  if (error instanceof Problem) {
    return typeof error.cause === 'string' ? `${error.message} (${error.cause})` : error.message;
  }
  if (error instanceof GameError) {
    return error.details ? describeDetails(error.details) : describeCode(error.code);
  }
  // The browser's own message would be in English, and of use only to a developer.
  console.error(error);
  return '';
}
