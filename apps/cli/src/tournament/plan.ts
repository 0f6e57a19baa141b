// Turns the options of `games tournament` into a run's header and a job for the workers.

import { readRunSettings } from '../args/settings.ts';
import { JAVASCRIPT } from '../bots/files.ts';
import {
  type BotSource,
  commandOf,
  findBot,
  type GivenBot,
  isProgram,
  listSources,
  nameClash,
  parseBot,
} from '../bots/source.ts';
import { InputError, isUserError } from '../errors.ts';
import { parseConfig } from '../games/options.ts';
import type { GamePlugin } from '../games/plugin.ts';
import { loadGame } from '../games/registry.ts';
import { warn } from '../io/output.ts';
import { count } from '../io/text.ts';
import { MAX_ENTRIES, MAX_GAMES, MAX_PAIRINGS } from '../limits.ts';
import { RESULTS_FORMAT, type Run, type TournamentRun } from '../results/run.ts';
import { countGames, type SprtSettings, type Tournament } from '../results/tournament.ts';
import type { Job } from '../simulate/job.ts';
import { checkUsage, chooseSeed, createJob, type RunOptions } from '../simulate/plan.ts';
import { listEntries } from './folder.ts';
import { gauntlet, roundRobin } from './pairings.ts';

const DEFAULT_ROUNDS = 50;
/** Only an upper bound: a sequential test normally stops long before it. */
const DEFAULT_SPRT_ROUNDS = 100_000;
/**
 * Pairings for each bot in games of three or more sides, where all combinations would be thousands.
 */
const DEFAULT_PAIRINGS = 60;
/** Long enough that a bot cannot find the seed by brute force from the map that it sees. */
const SEED_BYTES = 12;

export interface PlanOptions extends RunOptions {
  bots?: string[];
  rounds?: number;
  pairings?: number;
  gauntlet?: boolean;
  sprt?: SprtSettings;
}

/** Checks the options and finds the entries. Nothing is written yet. */
export async function planTournament(
  game: string,
  options: PlanOptions,
): Promise<Job & { run: TournamentRun }> {
  const plugin = await loadGame(game);
  const { definition } = plugin;
  checkUsage(options);
  const settings = await readRunSettings(plugin, options.set);
  const fullConfig = parseConfig(plugin, plugin.tournamentOptions?.(settings) ?? settings);
  const { seed: _seed, ...config }: Run['config'] = { ...fullConfig };
  const rotate = plugin.hasRivals(fullConfig);
  const seats = [...Array(definition.seats(fullConfig)).keys()];
  const teams = config.teams ?? seats.map((seat) => (rotate ? seat : 0));
  const sides = teams.map((team) => [...new Set(teams)].indexOf(team));

  const bots = await findEntries(plugin, options);
  const tournament = schedule(bots.length, sides, options);
  const run: TournamentRun = {
    format: RESULTS_FORMAT,
    game: definition.name,
    rules: definition.rules,
    config,
    bots: bots.map(({ name }) => name),
    sources: listSources(bots),
    rotate,
    maxSteps: options.maxSteps,
    seed: chooseSeed(options, SEED_BYTES),
    tournament,
    count: countGames(tournament),
    shard: options.shard ?? { index: 1, of: 1 },
  };
  return { ...createJob(run, bots, options), run };
}

async function findEntries(plugin: GamePlugin, options: PlanOptions): Promise<BotSource[]> {
  const { bot = [], bots: folders = [] } = options;
  const given = [...bot.map(parseBot), ...folders.flatMap(listEntries)];
  if (given.length > MAX_ENTRIES) {
    throw new InputError(`a tournament has at most ${MAX_ENTRIES} bots, got ${given.length}`);
  }
  const byName = new Map<string, BotSource>();
  for (const each of given) {
    const entry = await findEntry(plugin, each);
    // Their logs would be one file on a disk that ignores letter case.
    const key = entry.name.normalize().toLowerCase();
    const other = byName.get(key);
    if (other) throw nameClash(other, entry);
    byName.set(key, entry);
  }
  const entries = [...byName.values()];
  for (const entry of entries) warnOfShadowing(entry, entries);
  return entries;
}

/** Python looks beside a script first, so an entry named random.py is what `import random` loads. */
function warnOfShadowing({ name, scripts, files }: BotSource, entries: BotSource[]): void {
  const imported = files.slice(scripts.length).filter((file) => file.endsWith('.py'));
  const other = entries.find((each) => each.scripts.some((file) => imported.includes(file)));
  if (!other) return;
  const advice = 'if a library was meant, rename that file';
  warn(`warning: ${name} imports the file of the entry ${other.name}; ${advice}`);
}

/** A module that cannot be read is entered all the same, and forfeits as one that cannot load. */
async function findEntry(plugin: GamePlugin, given: GivenBot): Promise<BotSource> {
  const { target, name = target } = given;
  try {
    return await findBot(plugin, given);
  } catch (error) {
    if (!isUserError(error) || !(isProgram(target) ? commandOf(target) : JAVASCRIPT.test(target)))
      throw error;
    warn(`warning: ${name} may forfeit its games: ${error.message}`);
    return {
      kind: isProgram(target) ? 'program' : 'module',
      name,
      target,
      scripts: [],
      files: [],
      revision: undefined,
    };
  }
}

function schedule(bots: number, sides: number[], options: PlanOptions): Tournament {
  const { sprt, rounds = sprt ? DEFAULT_SPRT_ROUNDS : DEFAULT_ROUNDS } = options;
  const size = new Set(sides).size;
  if (bots < Math.max(2, size)) {
    const what = size > 2 ? `a game of ${size} sides` : 'a tournament';
    const least = `${what} needs at least ${Math.max(2, size)} bots`;
    throw new InputError(`${least}, got ${bots}; enter them with --bot or --bots`);
  }
  if (sprt && bots > 2) {
    throw new InputError(`--sprt compares two bots, the new one and then the old, got ${bots}`);
  }
  const pairingsPerBot = options.pairings ?? (size > 2 ? DEFAULT_PAIRINGS : bots);
  const pairings = (options.gauntlet && size > 1 ? gauntlet : roundRobin)(
    bots,
    size,
    pairingsPerBot,
  );
  const tournament: Tournament = { rounds, ...(sprt && { sprt }), sides, pairings };
  if (pairings.length > MAX_PAIRINGS || countGames(tournament) > MAX_GAMES) {
    const limit = `${count(MAX_PAIRINGS, 'pairing')} and ${count(MAX_GAMES, 'game')}`;
    throw new InputError(`a tournament has at most ${limit}; lower --pairings or --rounds`);
  }
  return tournament;
}
