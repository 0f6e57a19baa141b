// A worker's bots. They are loaded once, and given their seats for each game.

import { type AsyncBot, type PlayedGame, playGame } from '@games/kernel/contract';
import type { CrashedCall, ModuleGuard } from '../bots/guard.ts';
import type { Program } from '../bots/program.ts';
import { type BotSource, loadBuiltIn } from '../bots/source.ts';
import { loadGame } from '../games/registry.ts';
import { type GameRecord, seatsOf, seedOf } from '../results/run.ts';
import type { Job } from './job.ts';

export interface Attempt {
  played: PlayedGame;
  /** A program failed, but another game that shared its process may have caused that. */
  needsRetry: boolean;
  timing?: Pick<GameRecord, 'moves' | 'ms'>;
}

export interface BotRoster {
  play(index: number, crashedCalls: readonly CrashedCall[]): Promise<Attempt>;
  restartPrograms(): void;
  /** Splits a batch into the games that can be played side by side, and gets ready for each part. */
  divide?(indexes: readonly number[]): AsyncIterable<readonly number[]>;
  /** The game's link, if the results are to hold one. */
  linkTo?(record: GameRecord, replay: () => object): string | undefined;
}

/** Prepares a loaded bot for one game. */
type JoinGame = (
  index: number,
  crashedCalls: readonly CrashedCall[],
) => { bot: AsyncBot; leave?(played: PlayedGame): Promise<boolean> };

/** `guard` is given if any of the bots is a module. */
export async function loadRoster(job: Job, guard: ModuleGuard | undefined): Promise<BotRoster> {
  const { run, timeoutMs } = job;
  const plugin = await loadGame(run.game);
  const { definition } = plugin;
  const programs: Program[] = [];

  async function load(source: BotSource): Promise<JoinGame> {
    if (source.kind === 'module' && guard) {
      const bot = await guard.load(plugin, source, job.bots.indexOf(source));
      return (index, crashedCalls) => ({
        bot: guard.wrap(bot, source.target, index, crashedCalls),
      });
    }
    if (source.kind === 'program') {
      const config = definition.publicConfig(definition.parseOptions(run.config));
      const greeting = { game: run.game, rules: run.rules, config };
      const { endingOf, Program } = await import('../bots/program.ts');
      const program = new Program(source, { greeting, timeoutMs });
      programs.push(program);
      return () => {
        const { bot, leave } = program.joinGame();
        return { bot: guard?.wrapOther(bot) ?? bot, leave: (played) => leave(endingOf(played)) };
      };
    }
    const bot = await loadBuiltIn(plugin, source.target);
    return () => ({ bot: guard?.wrapOther(bot) ?? bot });
  }

  const names = [...new Set(run.bots)];
  const loaded: JoinGame[] = [];
  for (const name of names) loaded.push(await load(job.bots[run.bots.indexOf(name)] as BotSource));

  return {
    async play(index, crashedCalls) {
      const joined = loaded.map((join) => join(index, crashedCalls));
      const played = await playGame(definition, {
        // With the spread first, V8 would give each game's options a hidden class of their own.
        options: { seed: seedOf(run, index), ...run.config },
        bots: seatsOf(run, index).map((name) => joined[names.indexOf(name)]?.bot as AsyncBot),
        maxSteps: run.maxSteps,
        forfeit: run.rotate,
      });
      if (programs.length === 0) return { played, needsRetry: false };
      const doubts = await Promise.all(joined.map(({ leave }) => leave?.(played)));
      return { played, needsRetry: doubts.includes(true) };
    },
    restartPrograms() {
      for (const program of programs) program.restart();
    },
  };
}
