// The bot of an online seat, of any kind, with a time limit on each answer.

import { randomUUID } from 'node:crypto';
import { createContext, Script } from 'node:vm';
import { type AsyncBot, createRng, type GameTypes } from '@games/kernel/contract';
import { describeFailure, isPromise, loadModuleBot } from '../bots/module.ts';
import { type Ending, Program } from '../bots/program.ts';
import { findBots, loadBuiltIn } from '../bots/source.ts';
import type { CreatePlayer, GamePlugin } from '../games/plugin.ts';

export interface SeatBot {
  /** What the others see unless `--name` is given. A path or a command is nobody else's business. */
  readonly name: string;
  /** Returns the same player after a reconnection, so that the bot keeps its state. */
  readonly createPlayer: CreatePlayer;
  /** Tells a program how the round ended. */
  reportEnd(ending: Ending): Promise<unknown>;
  stop(): Promise<void>;
}

type Player = ReturnType<AsyncBot>;

export async function loadSeatBot(
  plugin: GamePlugin,
  { bot: given, timeout }: { bot?: string; timeout: number },
): Promise<SeatBot | undefined> {
  const [source] = given === undefined ? [] : await findBots(plugin, [given], 1);
  if (!source) return undefined;
  const { kind, name, target } = source;
  const timeoutMs = Math.round(timeout * 1000);
  let program: Program | undefined;
  let joined: ReturnType<Program['joinGame']> | undefined;
  let bot: AsyncBot;
  if (kind === 'built-in') {
    bot = await loadBuiltIn(plugin, target);
  } else if (kind === 'module') {
    bot = limitTime(await loadModuleBot(plugin, target), target, timeoutMs);
  } else {
    // The greeting needs the round's config, so the program starts with the countdown.
    bot = (context) => {
      const { name: game, rules } = plugin.definition;
      const greeting = { game, rules, config: context.config };
      program = new Program(source, { greeting, timeoutMs });
      joined = program.joinGame();
      return joined.bot(context);
    };
  }

  let player: Player | undefined;
  return {
    name: kind === 'built-in' || name !== target ? name : 'Bot',
    createPlayer(seat, config) {
      player ??= bot({ seat, config, rng: createRng(randomUUID()) });
      return player;
    },
    reportEnd: async (ending) => joined?.leave(ending),
    stop: async () => program?.close(),
  };
}

/** A script's `timeout` also stops the code that it calls, even in an endless loop. */
const CALL = new Script('call()');

function limitTime(bot: AsyncBot, path: string, timeoutMs: number): AsyncBot {
  const scope = createContext();
  const tooLate = `it gave no answer within ${timeoutMs / 1000} s`;
  const fail = (error: unknown): never => {
    const isLate = (error as NodeJS.ErrnoException)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    throw new Error(isLate ? tooLate : describeFailure(error, path));
  };
  const run = (call: () => unknown): unknown => {
    scope.call = call;
    try {
      return CALL.runInContext(scope, { timeout: timeoutMs, displayErrors: false });
    } catch (error) {
      return fail(error);
    }
  };
  return (context) => {
    const player = run(() => bot(context)) as Player;
    return (view: GameTypes['view']) => {
      const move = run(() => player(view));
      if (!isPromise(move)) return move;
      return new Promise((resolve, reject) => {
        const timer = setTimeout(() => reject(tooLate), timeoutMs);
        move.then(resolve, reject).then(() => clearTimeout(timer));
      }).catch(fail);
    };
  };
}
