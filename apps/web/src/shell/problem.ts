import { notify } from './notices.ts';
import { words } from './words.ts';

/** Something wrong with a file or a link, said in the player's language. */
export class Problem extends Error {
  override readonly name = 'Problem';
}

/** Tells the player why a file or a link did not open. */
export function reportProblem(error: unknown, source: 'file' | 'link'): void {
  const t = words.get();
  const headline = t.cannotOpen[source];
  if (error instanceof Problem) notify(`${headline} ${error.message}`, 'error');
  else if (isGameError(error))
    notify(`${headline} ${t.causes[error.code]}`, 'error', error.message);
  else notify(headline, 'error', error instanceof Error ? error.message : undefined);
}

type Cause = keyof ReturnType<typeof words.get>['causes'];

// By name, since importing the class would load an engine along with the desktop.
function isGameError(error: unknown): error is Error & { code: Cause } {
  if (!(error instanceof Error) || error.name !== 'GameError' || !('code' in error)) return false;
  return Object.hasOwn(words.get().causes, String(error.code));
}
