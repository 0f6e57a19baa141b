// Exit statuses, and the errors that are the user's to fix, as opposed to bugs.

import type { GameError } from '@games/kernel/contract';

export enum ExitCode {
  Success = 0,
  CheckFailed = 1,
  BadInput = 2,
}

/** Wrong usage or input. The command prints the message as one line and exits with 2. */
export class InputError extends Error {
  override readonly name = 'InputError';

  /** `code` is given where an engine has one for the same fault. */
  constructor(
    message: string,
    readonly code?: GameError['code'],
  ) {
    super(message);
  }
}

/** Goes by the error's name, which needs no engine to be loaded and also works across threads. */
export function isUserError(error: unknown): error is InputError | GameError {
  return error instanceof Error && (error.name === 'InputError' || error.name === 'GameError');
}

/** Runs `work`, and puts `place`, such as a file's name, in front of the message of a user error. */
export function within<Value>(place: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (isUserError(error)) error.message = `${place}: ${error.message}`;
    throw error;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
