// A worker's bots in a tournament. Each entry that is not built in plays from a process of its own,
// which runs only while the worker plays one of its pairings.

import { createHash } from 'node:crypto';
import { type AsyncBot, type Bot, createRng, playGame } from '@games/kernel/contract';
import { endingOf, Program } from '../bots/program.ts';
import type { ProgramSettings, Stopwatch } from '../bots/protocol.ts';
import { loadBuiltIn } from '../bots/source.ts';
import type { GamePlugin } from '../games/plugin.ts';
import { loadGame } from '../games/registry.ts';
import { packReplay } from '../replays/link.ts';
import { seedOf, type TournamentRun } from '../results/run.ts';
import { botsBySide, fixtureOf } from '../results/tournament.ts';
import type { Isolation, Job } from '../simulate/job.ts';
import type { BotRoster } from '../simulate/roster.ts';
import { launchOf } from './launch.ts';
import { LinkChooser } from './links.ts';

/** In moves. A prime does not fall into step with the seats, or with the ticks of a stride. */
const TIMING_INTERVAL = 7;

type TimedBot = (stopwatch: Stopwatch) => Bot;

interface SeatClock extends Stopwatch {
  moves: number;
}

export async function loadEntries(job: Job, isolation: Isolation): Promise<BotRoster> {
  const run = job.run as TournamentRun;
  const { tournament } = run;
  const plugin = await loadGame(run.game);
  const { definition } = plugin;
  const config = definition.publicConfig(definition.parseOptions(run.config));
  const settingsOf = (at: number): ProgramSettings => {
    const compiled = isolation.entries[at]?.compiled;
    const greeting = { game: run.game, rules: run.rules, config, compiled };
    return { greeting, timeoutMs: job.timeoutMs, startMs: isolation.startMs };
  };

  const links = new LinkChooser();
  const builtIn = new Map<number, TimedBot>();
  const programs = new Map<number, Program>();
  for (const [at, source] of job.bots.entries()) {
    if (source.kind === 'built-in')
      builtIn.set(at, timed(await loadBuiltIn(plugin, source.target)));
    else programs.set(at, new Program(source, settingsOf(at), launchOf(source, at, isolation)));
  }

  return {
    async play(index) {
      const seed = seedOf(run, index);
      const clocks = tournament.sides.map((): SeatClock => ({ moves: 0, ms: 0 }));
      const entries = botsBySide(tournament, index);
      const joined = entries.map((entry) => programs.get(entry)?.joinGame(clocks));
      const bots = tournament.sides.map((side, seat) => {
        const clock = clocks[seat] as SeatClock;
        const program = joined[side]?.bot;
        const bot = program
          ? hideSeed(program, seed)
          : (builtIn.get(entries[side] as number) as TimedBot)(clock);
        return askWhileIn(bot, plugin, clock);
      });
      const played = await playGame(definition, {
        options: { seed, ...run.config },
        bots,
        maxSteps: run.maxSteps,
        forfeit: run.rotate,
      });
      const doubts = await Promise.all(joined.map((game) => game?.leave(endingOf(played))));
      const moves = clocks.map((clock) => clock.moves);
      const ms = clocks.map((clock) => Math.round(clock.ms * 1000) / 1000);
      return { played, needsRetry: doubts.includes(true), timing: { moves, ms } };
    },

    async *divide(indexes) {
      const pairingOf = (index: number): number => fixtureOf(tournament, index).pairing;
      // The two bots of a sequential test play throughout.
      if (tournament.sprt) return yield indexes;
      for (const pairing of new Set(indexes.map(pairingOf))) {
        const idle = [...programs].filter(([at]) => !tournament.pairings[pairing]?.includes(at));
        await Promise.all(idle.map(([, program]) => program.close()));
        yield indexes.filter((index) => pairingOf(index) === pairing);
      }
    },

    linkTo: (record, replay) => (links.offer(record) ? packReplay(replay()) : undefined),

    restartPrograms() {
      for (const program of programs.values()) program.restart();
    },
  };
}

/** The stream that `playGame` gives a bot can be run backwards to the seed. A hash cannot. */
function hideSeed(bot: AsyncBot, seed: string): AsyncBot {
  return ({ seat, config }) => {
    const hash = createHash('sha256').update(`${seat} ${seed}`).digest('hex');
    return bot({ seat, config, rng: createRng(hash) });
  };
}

/**
 * A built-in bot that adds its time to a stopwatch. Reading the clock would add a tenth to the
 * fastest bots' moves, so only some moves are timed, and each stands for those since the last.
 */
function timed(bot: Bot): TimedBot {
  let [moves, due] = [0, 1];
  return (stopwatch) => (context) => {
    const player = bot(context);
    return (view) => {
      if (++moves < due) return player(view);
      const weight = moves;
      [moves, due] = [0, TIMING_INTERVAL];
      const began = performance.now();
      const move = player(view);
      stopwatch.ms += weight * (performance.now() - began);
      return move;
    };
  };
}

/** A player who is out cannot forfeit, and its count of moves tells how long it lasted. */
function askWhileIn(bot: AsyncBot, { isOut }: GamePlugin, clock: SeatClock): AsyncBot {
  return (context) => {
    const player = bot(context);
    return (view) => {
      if (isOut?.(view, context.seat)) return undefined;
      clock.moves++;
      return player(view);
    };
  };
}
