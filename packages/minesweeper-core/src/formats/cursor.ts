import { GameError, type GameErrorCode } from '@games/kernel';

/** Words a cause as an error, with the format and the place. */
export type Complainer = Pick<Cursor, 'error'>;

/** A reader's place in a file. Every complaint names the format, that place and the cause. */
export abstract class Cursor {
  protected readonly title: string;

  constructor(title: string) {
    this.title = title;
  }

  protected abstract get place(): string;

  error(cause: string, code: GameErrorCode = 'bad-file'): GameError {
    return new GameError(code, `${this.title}, ${this.place}: ${cause}`);
  }
}
