// An `exec:` bot. Its process is started when a game needs it, and again after it has failed.

import type { AsyncBot, Outcome, PlayedGame } from '@games/kernel/contract';
import { InputError } from '../errors.ts';
import { type Launch, ProcessFailure } from './line-process.ts';
import { Connection, type ProgramSettings, type Stopwatch } from './protocol.ts';
import { type BotSource, checkIsUnchanged, commandOf } from './source.ts';

const RANDOM_BOUND = 2 ** 30;
/** An entry that has never answered a greeting is not waited for more often than this. */
const MAX_FAILED_STARTS = 2;

/** How a game ended for a seat, and the last view from that seat. */
export type Ending = (seat: number) => { outcome: Outcome; view: unknown };

/** In a battle, the game's own outcome is `won` whoever has won it. */
export function endingOf({ game, outcome, winner, winners, failed }: PlayedGame): Ending {
  const outcomeFor = (seat: number): Outcome => {
    if (failed?.includes(seat)) return 'error';
    if (game.status === 'ready' || game.status === 'playing') return outcome;
    const isBeaten = !(winners ?? [winner ?? seat]).includes(seat);
    return game.status === 'won' && isBeaten ? 'lost' : game.status;
  };
  return (seat) => ({ outcome: outcomeFor(seat), view: game.viewFor(seat) });
}

export class Program {
  #connection: Connection | undefined;
  #starts = 0;
  #hasEverStarted = false;

  /** `entry` is how to start a tournament's entry, which forfeits if it cannot be run. */
  constructor(
    readonly source: BotSource,
    readonly settings: ProgramSettings,
    readonly entry?: Launch,
  ) {}

  /**
   * The program as a bot for one game. Call `leave` when the game is over: it says whether the game
   * met a failure that another game in the same process may have caused. `stopwatches` are by seat.
   */
  joinGame(stopwatches: readonly Stopwatch[] = []): {
    bot: AsyncBot;
    leave(ending: Ending): Promise<boolean>;
  } {
    const connection = this.#connect();
    const players: { id: number; seat: number }[] = [];
    let failure: ProcessFailure | undefined;
    const noteFailure = (error: unknown): never => {
      if (error instanceof ProcessFailure) failure = error;
      throw error;
    };
    return {
      bot: ({ seat, rng }) => {
        const id = connection.addPlayer();
        players.push({ id, seat });
        return (view) =>
          connection
            .ask({ id, seat, random: rng.int(RANDOM_BOUND), view }, stopwatches[seat])
            .catch(noteFailure);
      },
      leave: async (ending) => {
        if (failure?.kind === 'not-runnable' && !connection.isGreeted && !this.entry) {
          throw new InputError(`${this.source.name} cannot be run: ${failure.message}`);
        }
        const results = players.map((player) => ({ ...player, ...ending(player.seat) }));
        await connection.removePlayers(results);
        return failure !== undefined && !connection.isFaultOf(players.map(({ id }) => id));
      },
    };
  }

  /** The next game gets a new process. */
  restart(): void {
    this.#connection?.stop();
  }

  /** The same, but the program has time to exit by itself. No game may be going on. */
  async close(): Promise<void> {
    await this.#connection?.close();
  }

  #connect(): Connection {
    const last = this.#connection;
    this.#hasEverStarted ||= last?.isGreeted === true;
    const isGivenUp = this.entry && !this.#hasEverStarted && this.#starts >= MAX_FAILED_STARTS;
    if (last && (!last.failure || isGivenUp)) return last;
    checkIsUnchanged(this.source);
    this.#starts++;
    const launch = this.entry ?? { command: commandOf(this.source.target) };
    this.#connection = new Connection(launch, this.settings);
    return this.#connection;
  }
}
