// Makes a worker's calls to modules one at a time, and decides which call a failure belongs to.
// A timer that a bot left behind must not cost another game, or another bot, its move.

import { createHook, executionAsyncResource } from 'node:async_hooks';
import type { AsyncBot } from '@games/kernel/contract';
import { messageOf } from '../errors.ts';
import type { GamePlugin } from '../games/plugin.ts';
import { type Call, type Heartbeat, Phase } from './heartbeat.ts';
import { describeFailure, isPromise, loadModuleBot } from './module.ts';
import { reportChildProcesses, sendOutputToStderr } from './processes.ts';
import { type BotSource, checkIsUnchanged } from './source.ts';

/** A call that crashed or hung a worker. When its game is played again, it fails at once. */
export interface CrashedCall extends Call {
  reason: string;
}

export class ModuleGuard {
  /** The first failure that belonged to no move. */
  failureOutsideMove: string | undefined;
  #running: Call | undefined;
  #pending: { call: Call; settled: Promise<unknown>; fail(error: unknown): void } | undefined;

  /** Tracing slows every promise, so it is off until a run has had a failure of unknown origin. */
  constructor(
    readonly heartbeat: Heartbeat,
    tracesCallbacks: boolean,
  ) {
    sendOutputToStderr();
    reportChildProcesses();
    if (tracesCallbacks) this.#traceCallbacks();
    const noteFailure = (error: unknown): void => {
      this.failureOutsideMove ??= messageOf(error);
    };
    process.on('unhandledRejection', noteFailure);
    process.on('uncaughtException', (error) => {
      // This ends the worker, and the pool plays the game again with tracing.
      if (this.#pending && !tracesCallbacks) throw error;
      if (this.#pending && this.#pending.call === this.#running) this.#pending.fail(error);
      else noteFailure(error);
    });
  }

  /** `botIndex` is its index among the run's bots, so that a crash can name it. */
  load(plugin: GamePlugin, source: BotSource, botIndex: number): Promise<AsyncBot> {
    checkIsUnchanged(source);
    this.heartbeat.loadingBot = botIndex;
    this.heartbeat.beat(Phase.LoadingModule);
    return loadModuleBot(plugin, source.target);
  }

  /** The module at `path`, as a bot for game `index`. */
  wrap(bot: AsyncBot, path: string, index: number, crashedCalls: readonly CrashedCall[]): AsyncBot {
    return (context) => {
      const { seat } = context;
      const crashed = crashedCalls.find((known) => known.index === index && known.seat === seat);
      let player: ReturnType<AsyncBot> | undefined;
      let turn = 0;
      const takeTurn = (view: Parameters<ReturnType<AsyncBot>>[0]): unknown => {
        if (this.#pending) return this.#pending.settled.then(() => takeTurn(view));
        if (crashed?.turn === turn) throw new Error(crashed.reason);
        const call = { index, seat, turn: turn++ };
        this.heartbeat.latestCall = call;
        this.heartbeat.beat(Phase.WaitingForModule);
        this.#setRunning(call);
        let move: unknown;
        try {
          player ??= bot(context);
          move = player(view);
        } catch (error) {
          throw new Error(describeFailure(error, path));
        } finally {
          this.#setRunning(undefined);
          if (!isPromise(move)) this.heartbeat.beat(Phase.Working);
        }
        return isPromise(move) ? this.#await(move, call, path) : move;
      };
      return takeTurn;
    };
  }

  /** Any other bot in a module's game. Its moves show the watchdog that the game goes on. */
  wrapOther(bot: AsyncBot): AsyncBot {
    return (context) => {
      const player = bot(context);
      return (view) => {
        this.heartbeat.beat();
        return player(view);
      };
    };
  }

  #await(promise: PromiseLike<unknown>, call: Call, path: string): Promise<unknown> {
    let fail: (error: unknown) => void = () => {};
    const move = new Promise((resolve, reject) => {
      fail = (error) => reject(new Error(describeFailure(error, path)));
      promise.then(resolve, fail);
    });
    const finish = (): void => {
      this.#pending = undefined;
      this.heartbeat.beat(Phase.Working);
    };
    this.#pending = { call, settled: move.then(finish, finish), fail };
    return move;
  }

  /** Counts every timer, promise and I/O callback as part of the call that created it. */
  #traceCallbacks(): void {
    const creators = new WeakMap<object, Call | undefined>();
    const outer: (Call | undefined)[] = [];
    createHook({
      init: (_id, _type, _trigger, resource) => creators.set(resource, this.#running),
      before: () => {
        outer.push(this.#running);
        this.#setRunning(creators.get(executionAsyncResource()));
      },
      after: () => this.#setRunning(outer.pop()),
    }).enable();
  }

  #setRunning(call: Call | undefined): void {
    this.#running = call;
    this.heartbeat.runningCall = call;
  }
}
