import type { AsyncBot } from '../contract.ts';
import { InputError } from '../errors.ts';
import { ProcessFailure } from './line-process.ts';
import { type ProgramSettings, Session } from './session.ts';

const RANDOM_BOUND = 2 ** 30;

/** A program's part in one game. */
export interface Engagement {
  bot: AsyncBot;
  /** Ends it. Says whether the game met a failure that may be the fault of another game. */
  end(): { isInDoubt: boolean };
}

/** A bot in another process, which is started when needed, and again after it has failed. */
export class Program {
  readonly #settings: ProgramSettings;
  #session: Session | undefined;

  constructor(settings: ProgramSettings) {
    this.#settings = settings;
  }

  engage(): Engagement {
    if (!this.#session || this.#session.failure) this.#session = new Session(this.#settings);
    const session = this.#session;
    const ids: number[] = [];
    let failure: ProcessFailure | undefined;
    const noteFailure = (error: unknown): never => {
      if (error instanceof ProcessFailure) failure = error;
      throw error;
    };
    return {
      bot: ({ seat, rng }) => {
        const id = session.join();
        ids.push(id);
        return (view) =>
          session.ask({ id, seat, random: rng.int(RANDOM_BOUND), view }).catch(noteFailure);
      },
      end: () => {
        if (failure?.kind === 'not-runnable' && !session.isGreeted) {
          throw new InputError(`exec:${this.#settings.command} cannot be run: ${failure.message}`);
        }
        for (const id of ids) session.leave(id);
        return { isInDoubt: failure !== undefined && !session.isFaultOf(ids) };
      },
    };
  }

  /** The next game gets a process that has seen no other. */
  restart(): void {
    this.#session?.stop();
  }
}
