import { randomBytes } from 'node:crypto';
import { findBots } from '../bots/source.ts';
import type { Outcome } from '../contract.ts';
import { InputError } from '../errors.ts';
import { parseConfig } from '../games/options.ts';
import { loadGame } from '../games/registry.ts';
import { OUTCOMES } from '../results/outcomes.ts';
import { RESULTS_FORMAT, type Run, type Shard } from '../results/run.ts';
import { readRunSettings } from '../settings.ts';
import type { Job } from './job.ts';
import { readSeed } from './resume.ts';

export interface SimulateOptions {
  bot?: string[];
  games: number;
  seed?: string;
  set?: string[];
  maxSteps: number;
  timeout: number;
  workers?: number;
  batch: number;
  shard?: Shard;
  index?: number;
  out?: string;
  resume?: boolean;
  force?: boolean;
  replays?: string;
  keep?: Outcome[];
  json?: boolean;
}

/** Checks what was asked for, and says it in the terms of a run. Nothing is written yet. */
export async function planJob(game: string, options: SimulateOptions): Promise<Job> {
  const plugin = await loadGame(game);
  const { definition } = plugin;
  checkUsage(options);
  const fullConfig = parseConfig(plugin, await readRunSettings(plugin, options.set));
  const { seed: _seed, ...config } = fullConfig;
  const bots = await findBots(plugin, options.bot ?? ['random'], definition.seats(fullConfig));

  const run: Run = {
    format: RESULTS_FORMAT,
    game: definition.name,
    rules: definition.rules,
    config,
    bots: bots.map(({ name }) => name),
    sources: Object.fromEntries(
      bots.flatMap((bot) => ('hash' in bot ? [[bot.name, bot.hash]] : [])),
    ),
    rotate: plugin.hasRivals(fullConfig),
    maxSteps: options.maxSteps,
    seed: chooseSeed(options),
    ...chooseGames(options),
  };
  const { replays: folder, keep: outcomes = OUTCOMES } = options;
  const replays = folder === undefined ? undefined : { folder, outcomes };
  return { run, bots, timeoutMs: Math.round(options.timeout * 1000), replays };
}

function checkUsage({ out, resume, keep, replays, shard, index, seed }: SimulateOptions): void {
  const problems: [unknown, string][] = [
    [resume && out === undefined, '--resume needs --out, the file to carry on with'],
    [keep && replays === undefined, '--keep needs --replays, the folder to keep them in'],
    [shard && seed === undefined, '--shard needs --seed, so that the shards make one run'],
    [index !== undefined && seed === undefined, '--index needs the --seed of the run'],
  ];
  for (const [applies, message] of problems) if (applies) throw new InputError(message);
}

function chooseGames({ games, shard, index }: SimulateOptions): Pick<Run, 'count' | 'shard'> {
  if (index === undefined) return { count: games, shard: shard ?? { index: 1, of: 1 } };
  // With as many shards as games, a shard is one game.
  const count = Math.max(games, index + 1);
  return { count, shard: { index: index + 1, of: count } };
}

function chooseSeed({ seed, resume, out }: SimulateOptions): string {
  return seed ?? (resume && out ? readSeed(out) : undefined) ?? randomBytes(6).toString('hex');
}
