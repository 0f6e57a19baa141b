// The commands that every game has. Nothing heavy is imported here: see `defineCommand`.

import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import { GAME_NAMES } from '../games/registry.ts';
import { MAX_GAMES, MAX_SPRT_ELO, MAX_STEPS } from '../limits.ts';
import type { KeepRule } from '../results/keep.ts';
import type { Shard } from '../results/run.ts';
import { OUTCOMES } from '../results/run.ts';
import type { SprtSettings } from '../results/tournament.ts';
import { defineCommand, forceOption, jsonOption, setOption } from './define-command.ts';
import { collect, decimal, integer, oneOf, parseStep, storedPath } from './values.ts';

const BOT_KINDS =
  'a built-in name, a .js or .ts file, or exec:COMMAND, with NAME= in front to name it';
/** Where `npm start` serves the web app. */
const LOCAL_APP = 'http://127.0.0.1:4173/';
const SPRT_ERROR_RATE = 0.05;
const ONE_REPLAY = 'games simulate minesweeper --games 1 --seed demo --replays replays';

export function commonCommands(): Command[] {
  return [simulate(), tournament(), report(), test(), verify(), replay(), link(), play()];
}

function simulate(): Command {
  const command = defineCommand({
    name: 'simulate',
    summary: 'play many games with bots, and count how they end',
    examples: [
      'games simulate minesweeper --bot fast --games 200 --seed demo --set preset=medium',
      'games simulate bomberman --bot hunter --bot random --games 20 --out duel.jsonl \\\n' +
        '      --set mode=battle --set players=2 --set pace=turns --replays odd --keep draw,error',
    ],
    load: () => import('../simulate/simulate.ts'),
  })
    .addArgument(gameArgument())
    .option(
      '--bot <bot>',
      `${BOT_KINDS}; once for all seats, for each seat, or for each team (default: random)`,
      collect,
    )
    .option('--games <count>', 'how many games to play', integer(1, MAX_GAMES), 100)
    .addOption(
      new Option('--index <index>', 'play only this game of the run, from 0')
        .argParser(integer(0, MAX_GAMES - 1))
        .conflicts('shard'),
    )
    .option('--out <file>', 'write a line of JSON for each game', storedPath);
  return addRunOptions(command, { timeout: 10 });
}

function tournament(): Command {
  const command = defineCommand({
    name: 'tournament',
    summary: 'rank many bots, or test whether one is stronger than another',
    examples: [
      'games tournament bomberman --bot hunter --bot easyHunter --bot novice=random \\\n' +
        '      --rounds 10 --seed demo --out contest --html contest.html',
      'games tournament minesweeper --bot new=fast --bot old=random --sprt 0,20',
    ],
    load: () => import('../tournament/command.ts'),
  })
    .addArgument(gameArgument())
    .option('--bot <bot>', `an entry: ${BOT_KINDS}`, collect)
    .option('--bots <folder>', 'enter each file or folder in this folder', collect)
    .option(
      '--rounds <count>',
      'how many maps each pairing plays from every seat (default: 50)',
      integer(1, MAX_GAMES),
    )
    .option('--gauntlet', 'play only the first bot against the others')
    .option(
      '--pairings <count>',
      'play a balanced sample, with this many pairings for each bot',
      integer(1, 1000),
    )
    .addOption(
      new Option(
        '--sprt <elo0,elo1>',
        "stop once it is known which is the first bot's lead over the second",
      )
        .argParser(parseSprt)
        .conflicts('shard'),
    )
    .option('--startup <seconds>', 'how long an entry may take to start', decimal(0.01, 86_400), 10)
    .option('--sandbox <command>', 'start each entry through this command, to confine it')
    .option('--out <folder>', "keep the results and each entry's log here", storedPath)
    .option('--html <file>', 'write the standings as a page; - is standard output')
    .addOption(appOption());
  return addRunOptions(command, { timeout: 1 });
}

/** The flags of a command that plays a run. */
function addRunOptions(command: Command, { timeout }: { timeout: number }): Command {
  return command
    .option('--seed <text>', 'the seed of the run (default: drawn)')
    .addOption(setOption())
    .option('--max-steps <count>', 'end a game as a timeout', integer(1, MAX_STEPS), 100_000)
    .option(
      '--timeout <seconds>',
      'how long your bot may take to answer',
      decimal(0.01, 86_400),
      timeout,
    )
    .option('--workers <count>', 'threads to play on (default: one a core)', integer(1, 256))
    .option('--batch <count>', 'games in one message to an exec: bot', integer(1, 4096), 32)
    .option('--shard <i/n>', 'play only part i of n, from 1', parseShard)
    .option('--resume', 'carry on with the games that --out lacks')
    .option('--replays <folder>', 'keep each game as <index>.json')
    .option(
      '--keep <outcomes>',
      `keep only these: ${OUTCOMES.join(',')}; lost:NAME is one bot's losses`,
      parseKeep,
    )
    .addOption(forceOption())
    .addOption(jsonOption());
}

function report(): Command {
  return defineCommand({
    name: 'report',
    summary: 'merge results, and compare the bots in them',
    examples: [
      'games simulate minesweeper --bot fast --seed demo --out fast.jsonl',
      'games simulate minesweeper --bot random --seed demo --out random.jsonl',
      'games report fast.jsonl random.jsonl --html report.html --csv report.csv',
    ],
    load: () => import('../report/command.ts'),
  })
    .argument('<results...>', 'files or folders that simulate --out or tournament --out wrote')
    .option('--html <file>', 'write one page with charts; - is standard output')
    .option('--csv <file>', 'write a table with a row for each bot; - is standard output')
    .addOption(appOption())
    .addOption(forceOption())
    .addOption(jsonOption());
}

function test(): Command {
  return defineCommand({
    name: 'test',
    summary: 'run scenarios: a board, some moves, and what must follow',
    examples: [
      `echo '{ game: minesweeper, options: { layout: ["..*"] },
      steps: [reveal 0 0, { expect: { status: won } }] }' > win.yaml`,
      'games test win.yaml',
    ],
    load: () => import('../scenario/command.ts'),
  })
    .argument('<path...>', 'YAML files, or folders of them')
    .option('--reporter <name>', 'text or junit', oneOf(['text', 'junit']), 'text')
    .addOption(jsonOption().conflicts('reporter'));
}

function verify(): Command {
  return defineCommand({
    name: 'verify',
    summary: 'check that replays are legal and end as they claim',
    examples: [ONE_REPLAY, 'games verify replays/0.json'],
    load: () => import('../replays/verify.ts'),
  })
    .argument('<replay...>', 'replays, or recordings from other programs')
    .addOption(jsonOption());
}

function replay(): Command {
  return defineCommand({
    name: 'replay',
    summary: 'watch a replay in the terminal, or print its board at a step',
    examples: [ONE_REPLAY, 'games replay replays/0.json', 'games replay replays/0.json --at 1'],
    load: () => import('../terminal/replay.ts'),
  })
    .argument('<file>', 'a replay, or a recording from another program')
    .option('--at <step>', 'print the board after this many steps, or at the "end"', parseStep)
    .option('--speed <factor>', 'play faster or slower', decimal(0.02, 1000), 1)
    .addOption(jsonOption());
}

function link(): Command {
  return defineCommand({
    name: 'link',
    summary: 'print the address that opens a replay in the web app',
    examples: [ONE_REPLAY, 'games link replays/0.json'],
    load: () => import('../replays/link-command.ts'),
  })
    .argument('<file>', 'a replay, or a recording from another program')
    .addOption(appOption())
    .addOption(jsonOption());
}

function play(): Command {
  return defineCommand({
    name: 'play',
    summary: 'play in the terminal',
    examples: [
      'games play minesweeper --set preset=medium',
      'games play bomberman --set mode=battle --bot hunter --out battle.json',
    ],
    load: () => import('../terminal/play.ts'),
  })
    .addArgument(gameArgument())
    .option('--seed <text>', 'the seed of the game (default: drawn)')
    .addOption(setOption())
    .option(
      '--bot <bot>',
      'a built-in name or a module; once for all other seats or once for each',
      collect,
    )
    .option('--out <file>', 'save the replay', storedPath)
    .addOption(forceOption())
    .addOption(jsonOption());
}

export function gameArgument(): Argument {
  return new Argument('<game>', GAME_NAMES.join(' or '));
}

function appOption(): Option {
  return new Option('--app <address>', 'the web app that links open')
    .argParser(parseApp)
    .default(LOCAL_APP);
}

function parseApp(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol)) return url.href.replace(/#.*/s, '');
  throw new InvalidArgumentError(`It must be a web address, such as ${LOCAL_APP}.`);
}

function parseSprt(text: string): SprtSettings {
  const numbers = text.split(',').map((part) => (part.trim() === '' ? Number.NaN : Number(part)));
  const [elo0 = 0, elo1 = 0, alpha = SPRT_ERROR_RATE, beta = SPRT_ERROR_RATE] = numbers;
  const areLeads = -MAX_SPRT_ELO < elo0 && elo0 < elo1 && elo1 < MAX_SPRT_ELO;
  const areRates = [alpha, beta].every((rate) => rate > 0 && rate < 0.5);
  if ([2, 4].includes(numbers.length) && areLeads && areRates) return { elo0, elo1, alpha, beta };
  throw new InvalidArgumentError(
    `It must be two leads in Elo within ±${MAX_SPRT_ELO}, the smaller first, such as 0,20. ` +
      'Two error rates below 0.5 may follow, as in 0,20,0.05,0.1.',
  );
}

function parseShard(text: string): Shard {
  const [index = 0, of = 0] = /^(\d+)\/(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (of > MAX_GAMES) throw new InvalidArgumentError(`N may be at most ${MAX_GAMES}.`);
  if (index >= 1 && index <= of) return { index, of };
  throw new InvalidArgumentError('It must be I/N with I from 1 to N, such as 2/8.');
}

function parseKeep(text: string, earlier: readonly KeepRule[] = []): KeepRule[] {
  // A comma that no outcome follows is part of a name, as in "lost:Lovelace, Ada".
  const separator = new RegExp(`,(?=\\s*(?:${OUTCOMES.join('|')})\\s*(?:[:,]|$))`, 'i');
  const rules = text.split(separator).map((item) => {
    const [outcome = '', ...name] = item.split(':');
    const bot = name.length > 0 ? name.join(':').trim() : undefined;
    return { outcome: oneOf(OUTCOMES)(outcome) as KeepRule['outcome'], bot };
  });
  return [...earlier, ...rules];
}
