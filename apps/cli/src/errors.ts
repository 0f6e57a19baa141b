import type { GameError } from './contract.ts';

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

/** Told by name, so that no engine has to be loaded for it and it survives a worker's border. */
export function isUserError(error: unknown): error is InputError | GameError {
  return error instanceof Error && (error.name === 'InputError' || error.name === 'GameError');
}

/** Runs `work`, and puts `place`, such as a file's name, in front of what it complains of. */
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
