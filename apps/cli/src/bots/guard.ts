import type { AsyncBot } from '../contract.ts';
import { messageOf } from '../errors.ts';
import { printable } from '../io/text.ts';
import { beginCall, type Call, endCall, type Heartbeat } from './heartbeat.ts';
import { describeFailure } from './module.ts';
import { writeToStderr } from './stderr.ts';

/** A call that cost a worker its life. When its game is played again, it fails without being made. */
export interface Fault extends Call {
  reason: string;
}

/** What the calls of one game share. */
export interface GuardedGame {
  index: number;
  calls: number;
  heartbeat: Heartbeat;
  fault: Fault | undefined;
}

/** Makes a worker's calls to modules one at a time, so that a hang or a crash has one owner. */
export class Guard {
  #pending: { settled: Promise<unknown>; fail(error: unknown): void } | undefined;
  #hasWarned = false;

  constructor() {
    process.on('unhandledRejection', (error) => this.#warn(error));
    process.on('uncaughtException', (error) => {
      if (this.#pending) this.#pending.fail(error);
      else this.#warn(error);
    });
  }

  wrap(bot: AsyncBot, path: string, game: GuardedGame): AsyncBot {
    return (context) => {
      let player: ReturnType<AsyncBot> | undefined;
      return (view) =>
        this.#call(game, path, () => {
          player ??= bot(context);
          return player(view);
        });
    };
  }

  #call(game: GuardedGame, path: string, work: () => unknown): unknown {
    if (this.#pending) return this.#pending.settled.then(() => this.#call(game, path, work));
    if (game.fault?.call === game.calls) throw new Error(game.fault.reason);
    beginCall(game.heartbeat, game.index, game.calls++);
    try {
      const move = work();
      if (isPromise(move)) return this.#await(move, game, path);
      endCall(game.heartbeat);
      return move;
    } catch (error) {
      endCall(game.heartbeat);
      throw new Error(describeFailure(error, path));
    }
  }

  #await(promise: PromiseLike<unknown>, game: GuardedGame, path: string): Promise<unknown> {
    let fail: (error: unknown) => void = () => {};
    const move = new Promise((resolve, reject) => {
      fail = (error) => reject(new Error(describeFailure(error, path)));
      promise.then(resolve, fail);
    }).finally(() => {
      this.#pending = undefined;
      endCall(game.heartbeat);
    });
    this.#pending = { settled: move.catch(() => {}), fail };
    return move;
  }

  #warn(error: unknown): void {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    writeToStderr(`warning: a bot failed outside any move: ${printable(messageOf(error))}\n`);
  }
}

function isPromise(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';
}
