import { Guard, type GuardedGame } from '../bots/guard.ts';
import { loadModuleBot } from '../bots/module.ts';
import { type Engagement, Program } from '../bots/program.ts';
import { type BotSource, loadBuiltIn } from '../bots/source.ts';
import { type AsyncBot, type PlayedGame, playGame } from '../contract.ts';
import { loadGame } from '../games/registry.ts';
import { seatsOf, seedOf } from '../results/run.ts';
import type { Batch, Job } from './job.ts';

export interface Attempt {
  played: PlayedGame;
  /** A program failed, and another game may be to blame. */
  isInDoubt: boolean;
}

/** A worker's bots, loaded once and seated anew for each game. */
export interface Table {
  play(index: number, batch: Batch): Promise<Attempt>;
  restartPrograms(): void;
}

/** Readies a bot for one game. */
type Entrant = (game: GuardedGame) => Pick<Engagement, 'bot'> & Partial<Engagement>;

export async function createTable({ run, bots, timeoutMs }: Job): Promise<Table> {
  const plugin = await loadGame(run.game);
  const { definition } = plugin;
  const programs: Program[] = [];
  let guard: Guard | undefined;

  async function load(source: BotSource): Promise<Entrant> {
    if (source.kind === 'built-in') {
      const bot = await loadBuiltIn(plugin, source.name);
      return () => ({ bot });
    }
    if (source.kind === 'module') {
      guard ??= new Guard();
      const wrap = guard.wrap.bind(guard);
      const bot = await loadModuleBot(plugin, source.name);
      return (game) => ({ bot: wrap(bot, source.name, game) });
    }
    const config = definition.publicConfig(definition.parseOptions(run.config));
    const greeting = { game: run.game, rules: run.rules, config };
    const program = new Program({ command: source.command, greeting, timeoutMs });
    programs.push(program);
    return () => program.engage();
  }

  const names: string[] = [];
  const entrants: Entrant[] = [];
  for (const source of bots) {
    if (names.includes(source.name)) continue;
    names.push(source.name);
    entrants.push(await load(source));
  }

  return {
    async play(index, { heartbeat, faults }) {
      const game = { index, calls: 0, heartbeat, fault: faults.find((at) => at.index === index) };
      const entered = entrants.map((enter) => enter(game));
      const played = await playGame(definition, {
        options: { ...run.config, seed: seedOf(run, index) },
        bots: seatsOf(run, index).map((name) => entered[names.indexOf(name)]?.bot as AsyncBot),
        maxSteps: run.maxSteps,
      });
      return { played, isInDoubt: entered.map(({ end }) => end?.().isInDoubt).includes(true) };
    },
    restartPrograms() {
      for (const program of programs) program.restart();
    },
  };
}
