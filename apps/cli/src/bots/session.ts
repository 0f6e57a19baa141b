// The protocol that docs/bot-protocol.md describes, for one start of one program.

import { isRecord, parseJson } from '../io/json.ts';
import { count } from '../io/numbers.ts';
import { quote } from '../io/text.ts';
import { LineProcess, ProcessFailure } from './line-process.ts';

const PROTOCOL = 1;

/** An interpreter may need longer to start than a bot is given for a move. */
const MIN_START_MS = 10_000;

export interface ProgramSettings {
  command: string;
  greeting: { game: string; rules: number; config: object };
  timeoutMs: number;
}

interface Turn {
  id: number;
  seat: number;
  random: number;
  view: unknown;
}

interface Request {
  turn: Turn;
  resolve(move: unknown): void;
  reject(error: unknown): void;
}

export class Session {
  readonly #settings: ProgramSettings;
  readonly #process: LineProcess;
  #queue: Request[] = [];
  #ended: number[] = [];
  #lastSent: Turn[] = [];
  #players = 0;
  #isGreeted = false;
  #isBusy = false;

  constructor(settings: ProgramSettings) {
    this.#settings = settings;
    this.#process = new LineProcess(settings.command);
  }

  get failure(): ProcessFailure | undefined {
    return this.#process.failure;
  }

  get isGreeted(): boolean {
    return this.#isGreeted;
  }

  /** An id for one seat in one game. */
  join(): number {
    return this.#players++;
  }

  leave(id: number): void {
    this.#ended.push(id);
  }

  /** Whether the failure would have come had the players with these ids been the only ones. */
  isFaultOf(ids: readonly number[]): boolean {
    if (!this.#isGreeted || ids.length === this.#players) return true;
    return this.failure?.kind === 'timeout' && this.#lastSent.every(({ id }) => ids.includes(id));
  }

  /** The turn goes out with all others that are asked for in the same moment. */
  ask(turn: Turn): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ turn, resolve, reject });
      this.#sendSoon();
    });
  }

  stop(): void {
    this.#process.fail(new ProcessFailure('it was stopped'));
  }

  #sendSoon(): void {
    if (this.#isBusy || this.#queue.length === 0) return;
    this.#isBusy = true;
    setImmediate(async () => {
      await this.#send(this.#queue.splice(0));
      this.#isBusy = false;
      this.#sendSoon();
    });
  }

  async #send(requests: readonly Request[]): Promise<void> {
    try {
      if (!this.#isGreeted) await this.#greet();
      const moves = await this.#askForMoves(requests.map(({ turn }) => turn));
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
    const { greeting, timeoutMs } = this.#settings;
    const message = JSON.stringify({ protocol: PROTOCOL, ...greeting });
    const line = await this.#process.exchange(message, Math.max(timeoutMs, MIN_START_MS));
    const answer = parseJson(line);
    if (!isRecord(answer) || answer.protocol !== PROTOCOL) {
      throw this.#nonsense(`its first line must be {"protocol":${PROTOCOL}}`, line);
    }
    this.#isGreeted = true;
  }

  async #askForMoves(turns: Turn[]): Promise<unknown[]> {
    if (!this.failure) this.#lastSent = turns;
    const message = JSON.stringify({ turns, ended: this.#ended.splice(0) });
    const line = await this.#process.exchange(message, this.#settings.timeoutMs);
    const answer = parseJson(line);
    const moves = isRecord(answer) ? answer.moves : undefined;
    if (Array.isArray(moves) && moves.length === turns.length) return moves;
    throw this.#nonsense(
      `its answer must be {"moves":[…]} with ${count(turns.length, 'move')}`,
      line,
    );
  }

  #nonsense(rule: string, line: string): ProcessFailure {
    return this.#process.fail(new ProcessFailure(`${rule}, got ${quote(line)}`));
  }
}
