import { dismiss, type Notice, notify } from './notices.ts';
import { words } from './words.ts';

/** What is wrong with a file or a link, in the player's language. A text `cause` says where. */
export class Problem extends Error {
  override readonly name = 'Problem';
}

let lastReport: Notice | undefined;

/** Tells the player why a file or a link did not open. */
export function reportProblem(error: unknown, source: 'file' | 'link'): void {
  const { cause, detail } = explain(error);
  withdrawProblem();
  lastReport = notify(`${words.get().cannotOpen[source]} ${cause}`.trim(), 'error', detail);
}

/** Takes the last report away, so that it is not read as one about what opened since. */
export function withdrawProblem(): void {
  if (lastReport) dismiss(lastReport);
}

function explain(error: unknown): { cause: string; detail?: string } {
  if (error instanceof Problem) {
    return {
      cause: error.message,
      detail: typeof error.cause === 'string' ? error.cause : undefined,
    };
  }
  const cause = isGameError(error) ? words.get().causes[error.code] : '';
  return { cause, detail: error instanceof Error ? error.message : undefined };
}

type Cause = keyof ReturnType<typeof words.get>['causes'];

// By name, since importing the class would load an engine along with the desktop.
function isGameError(error: unknown): error is Error & { code: Cause } {
  if (!(error instanceof Error) || error.name !== 'GameError' || !('code' in error)) return false;
  return Object.hasOwn(words.get().causes, String(error.code));
}
