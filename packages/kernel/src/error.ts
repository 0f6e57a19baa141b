import type { ErrorDetails } from './error-details.ts';

export type GameErrorCode =
  | 'bad-options'
  | 'bad-replay'
  | 'replay-mismatch'
  | 'unsupported-version'
  | 'too-large'
  | 'bad-file'
  | 'impossible';

const LONGEST_QUOTE = 40;

// Each engine bundles its own copy of this class. A registered symbol makes them one type.
const BRAND = Symbol.for('@games/GameError');

/** Wrong options or a wrong file. A move that the rules refuse is returned, never thrown. */
export class GameError extends Error {
  override readonly name = 'GameError';
  readonly code: GameErrorCode;
  /** The cause as plain data. Like an error's `cause`, it is not enumerable. */
  declare readonly details: ErrorDetails | undefined;

  constructor(code: GameErrorCode, message: string, details?: ErrorDetails) {
    super(message);
    this.code = code;
    Object.defineProperties(this, { details: { value: details }, [BRAND]: { value: true } });
  }

  static override [Symbol.hasInstance](value: unknown): value is GameError {
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}

/** A value as a message shows it: short, on one line, and safe to print in a terminal. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    const start = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
    return JSON.stringify(start).replace(
      /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu,
      (character) => `\\u${character.codePointAt(0)?.toString(16).padStart(4, '0')}`,
    );
  }
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** The one wording for a wrong value: the field, what is allowed, and what was given. */
export function mustBe(field: string, allowed: string, value: unknown): string {
  return `${field} must be ${allowed}, got ${quote(value)}`;
}

export function badOption(
  field: string,
  allowed: string,
  value: unknown,
  details: ErrorDetails = { reason: 'bad-value', field },
): GameError {
  return new GameError('bad-options', mustBe(field, allowed, value), details);
}
