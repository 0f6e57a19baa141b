// The bot protocol (docs/reference/bot-protocol.md), spoken with one running program.

import type { Outcome } from '@games/kernel/contract';
import { isRecord, parseJson } from '../io/json.ts';
import { count, quote } from '../io/text.ts';
import { type Launch, LineProcess, ProcessFailure } from './line-process.ts';
import type { CompiledFiles } from './module.ts';

const PROTOCOL = 1;

/** An interpreter may need longer to start than a bot is given for a move. */
const MIN_START_MS = 10_000;

export interface Greeting {
  protocol: number;
  game: string;
  rules: number;
  config: object;
  /** Only for a module's process. */
  compiled?: CompiledFiles;
}

export interface ProgramSettings {
  greeting: Omit<Greeting, 'protocol'>;
  timeoutMs: number;
  /** The time limit for the greeting. */
  startMs?: number;
}

export interface Turn {
  id: number;
  seat: number;
  random: number;
  view: unknown;
}

/** How a game ended for one seat. */
interface Result {
  id: number;
  seat: number;
  outcome: Outcome;
  view: unknown;
}

/** Adds up the time that one seat's moves take. The turns of a message share its time equally. */
export interface Stopwatch {
  ms: number;
}

interface Request {
  turn: Turn;
  stopwatch?: Stopwatch;
  resolve(move: unknown): void;
  reject(error: unknown): void;
}

export class Connection {
  readonly #settings: ProgramSettings;
  readonly #process: LineProcess;
  #queue: Request[] = [];
  #results: Result[] = [];
  /** Called once the program has answered the message that holds `#results`, or has failed. */
  #afterResults: (() => void)[] = [];
  #lastSent: { id: number }[] = [];
  #players = 0;
  #isGreeted = false;
  #wantsAllResults = false;
  #isBusy = false;

  constructor(launch: Launch, settings: ProgramSettings) {
    this.#settings = settings;
    this.#process = new LineProcess(launch);
  }

  get failure(): ProcessFailure | undefined {
    return this.#process.failure;
  }

  get isGreeted(): boolean {
    return this.#isGreeted;
  }

  /** Returns an id for one seat in one game. */
  addPlayer(): number {
    return this.#players++;
  }

  /**
   * The results go with the next turns. A program that asked for all results is sent them even if
   * no turn comes, and the promise then waits for its answer. It never rejects.
   */
  async removePlayers(results: readonly Result[]): Promise<void> {
    this.#results.push(...results);
    if (!this.#wantsAllResults || results.length === 0) return;
    await new Promise<void>((resolve) => {
      this.#afterResults.push(resolve);
      this.#sendSoon();
    });
  }

  /** Whether the failure would have come had the players with these ids been the only ones. */
  isFaultOf(ids: readonly number[]): boolean {
    if (!this.#isGreeted || ids.length === this.#players) return true;
    return this.failure?.kind === 'timeout' && this.#lastSent.every(({ id }) => ids.includes(id));
  }

  /** Asks for a move. All turns asked for in one pass of the event loop share a message. */
  ask(turn: Turn, stopwatch?: Stopwatch): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ turn, stopwatch, resolve, reject });
      this.#sendSoon();
    });
  }

  stop(): void {
    this.#process.stop();
  }

  close(): Promise<void> {
    return this.#process.close();
  }

  #sendSoon(): void {
    if (this.#isBusy || this.#queue.length + this.#afterResults.length === 0) return;
    this.#isBusy = true;
    setImmediate(async () => {
      const waiting = this.#afterResults.splice(0);
      await this.#send(this.#queue.splice(0));
      for (const resolve of waiting) resolve();
      this.#isBusy = false;
      this.#sendSoon();
    });
  }

  async #send(requests: readonly Request[]): Promise<void> {
    try {
      if (!this.#isGreeted) await this.#greet();
      const began = performance.now();
      const moves = await this.#askForMoves(requests.map(({ turn }) => turn)).finally(() => {
        const share = (performance.now() - began) / requests.length;
        for (const { stopwatch } of requests) if (stopwatch) stopwatch.ms += share;
      });
      for (const [at, { resolve, reject }] of requests.entries()) {
        const move = moves[at];
        if (!isRecord(move) || !('error' in move)) resolve(move);
        else reject(new Error(typeof move.error === 'string' ? move.error : quote(move.error)));
      }
    } catch (error) {
      for (const { reject } of requests) reject(error);
    }
  }

  async #greet(): Promise<void> {
    const { greeting, timeoutMs, startMs = Math.max(timeoutMs, MIN_START_MS) } = this.#settings;
    const line = await this.#exchange({ protocol: PROTOCOL, ...greeting }, startMs);
    const answer = parseJson(line);
    if (!isRecord(answer) || answer.protocol !== PROTOCOL) {
      throw this.#failOnBadLine(`its first line must be {"protocol":${PROTOCOL}}`, line);
    }
    this.#isGreeted = true;
    this.#wantsAllResults = answer.allResults === true;
  }

  async #askForMoves(turns: Turn[]): Promise<unknown[]> {
    const results = this.#results.splice(0);
    if (!this.failure) this.#lastSent = turns.length > 0 ? turns : results;
    const message = { turns, ended: results.map(({ id }) => id), results };
    const line = await this.#exchange(message, this.#settings.timeoutMs);
    const answer = parseJson(line);
    const moves = isRecord(answer) ? answer.moves : undefined;
    if (Array.isArray(moves) && moves.length === turns.length) return moves;
    throw this.#failOnBadLine(
      `its answer must be {"moves":[…]} with ${count(turns.length, 'move')}`,
      line,
    );
  }

  #exchange(message: object, timeoutMs: number): Promise<string> {
    return this.#process.exchange(`${JSON.stringify(message)}\n`, timeoutMs);
  }

  #failOnBadLine(rule: string, line: string): ProcessFailure {
    return this.#process.fail(new ProcessFailure(`${rule}, got ${quote(line)}`));
  }
}
