// Turns the options of `games simulate` into a run's header and a job for the workers.

import { randomBytes } from 'node:crypto';
import { readRunSettings } from '../args/settings.ts';
import { findBots, listSources } from '../bots/source.ts';
import { InputError } from '../errors.ts';
import { parseConfig } from '../games/options.ts';
import { loadGame } from '../games/registry.ts';
import { type KeepRule, resolveKeepRules } from '../results/keep.ts';
import { OUTCOMES, type Run, type Shard } from '../results/run.ts';
import type { Job } from './job.ts';
import { readSeed } from './resume.ts';

/** What `simulate` and `tournament` have in common. */
export interface RunOptions {
  bot?: string[];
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
  keep?: KeepRule[];
  json?: boolean;
}

export interface SimulateOptions extends RunOptions {
  games: number;
}

/** Checks the options and finds the bots. Nothing is written yet. */
export async function planJob(game: string, options: SimulateOptions): Promise<Job> {
  const plugin = await loadGame(game);
  const { definition } = plugin;
  checkUsage(options);
  const fullConfig = parseConfig(plugin, await readRunSettings(plugin, options.set));
  const { seed: _seed, ...config }: Run['config'] = { ...fullConfig };
  const seats = definition.seats(fullConfig);
  const bots = await findBots(plugin, options.bot ?? ['random'], seats, config.teams);

  const run: Run = {
    format: 1,
    game: definition.name,
    rules: definition.rules,
    config,
    bots: bots.map(({ name }) => name),
    sources: listSources(bots),
    rotate: plugin.hasRivals(fullConfig),
    maxSteps: options.maxSteps,
    seed: chooseSeed(options),
    ...chooseGames(options),
  };
  return createJob(run, bots, options);
}

export function createJob(run: Run, bots: Job['bots'], options: RunOptions): Job {
  const { replays, timeout, keep = OUTCOMES.map((outcome) => ({ outcome })) } = options;
  const timeoutMs = Math.round(timeout * 1000);
  return { run, bots, timeoutMs, keep: replays === undefined ? [] : resolveKeepRules(keep, run) };
}

export function checkUsage({ out, resume, keep, replays, shard, index, seed }: RunOptions): void {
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

/** `bytes` is the size of a seed that has to be drawn. */
export function chooseSeed({ seed, resume, out }: RunOptions, bytes = 6): string {
  return seed ?? (resume && out ? readSeed(out) : undefined) ?? randomBytes(bytes).toString('hex');
}
