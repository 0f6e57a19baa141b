// The commands that every game has. Nothing heavy is imported here: see `defineCommand`.

import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import { defineCommand, forceOption, jsonOption, setOption } from './command.ts';
import { GAME_NAMES } from './games/registry.ts';
import { MAX_GAMES, MAX_STEPS } from './limits.ts';
import { OUTCOMES } from './results/outcomes.ts';
import type { Shard } from './results/run.ts';
import { collect, decimal, integer, oneOf, parseStep, storedPath } from './values.ts';

const ONE_REPLAY = 'games simulate minesweeper --games 1 --seed demo --replays replays';

export function commonCommands(): Command[] {
  return [simulate(), report(), test(), verify(), replay(), play()];
}

function simulate(): Command {
  return defineCommand({
    name: 'simulate',
    summary: 'play many games with bots, and count how they end',
    examples: [
      'games simulate minesweeper --bot fast --games 200 --seed demo --set preset=medium',
      'games simulate bomberman --bot hunter --bot random --games 20 --out duel.jsonl \\\n' +
        '      --set mode=battle --set players=2 --set pace=turns --replays odd --keep draw,error',
    ],
    load: () => import('./simulate/simulate.ts'),
  })
    .addArgument(gameArgument())
    .option(
      '--bot <bot>',
      'a built-in name, a .js or .ts file, or exec:COMMAND; once for all seats or once for each (default: random)',
      collect,
    )
    .option('--games <count>', 'how many games to play', integer(1, MAX_GAMES), 100)
    .option('--seed <text>', 'the seed of the run (default: drawn)')
    .addOption(setOption())
    .option('--max-steps <count>', 'end a game as a timeout', integer(1, MAX_STEPS), 100_000)
    .option(
      '--timeout <seconds>',
      'how long your bot may take to answer',
      decimal(0.01, 86_400),
      10,
    )
    .option('--workers <count>', 'threads to play on (default: one a core)', integer(1, 256))
    .option('--batch <count>', 'games in one message to an exec: bot', integer(1, 4096), 32)
    .option('--shard <i/n>', 'play only part i of n, from 1', parseShard)
    .addOption(
      new Option('--index <index>', 'play only this game of the run, from 0')
        .argParser(integer(0, MAX_GAMES - 1))
        .conflicts('shard'),
    )
    .option('--out <file>', 'write a line of JSON for each game', storedPath)
    .option('--resume', 'carry on with the games that --out lacks')
    .option('--replays <folder>', 'keep each game as <index>.json')
    .option('--keep <outcomes>', `keep only these: ${OUTCOMES.join(',')}`, parseOutcomes)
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
    load: () => import('./report/report.ts'),
  })
    .argument('<results...>', 'files that simulate --out wrote')
    .option('--html <file>', 'write one page with charts; - is standard output')
    .option('--csv <file>', 'write a table with a row for each bot; - is standard output')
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
    load: () => import('./scenario/command.ts'),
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
    load: () => import('./verify.ts'),
  })
    .argument('<replay...>', 'replays, or recordings from other Minesweeper programs')
    .addOption(jsonOption());
}

function replay(): Command {
  return defineCommand({
    name: 'replay',
    summary: 'watch a replay in the terminal, or print its board at a step',
    examples: [ONE_REPLAY, 'games replay replays/0.json', 'games replay replays/0.json --at 1'],
    load: () => import('./terminal/replay.ts'),
  })
    .argument('<file>', 'a replay, or a recording from another Minesweeper program')
    .option('--at <step>', 'print the board after this many steps, or at the "end"', parseStep)
    .option('--speed <factor>', 'play faster or slower', decimal(0.02, 1000), 1)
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
    load: () => import('./terminal/play.ts'),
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

function gameArgument(): Argument {
  return new Argument('<game>', GAME_NAMES.join(' or '));
}

function parseShard(text: string): Shard {
  const [index = 0, of = 0] = /^(\d+)\/(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (of > MAX_GAMES) throw new InvalidArgumentError(`N may be at most ${MAX_GAMES}.`);
  if (index >= 1 && index <= of) return { index, of };
  throw new InvalidArgumentError('It must be I/N with I from 1 to N, such as 2/8.');
}

function parseOutcomes(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(',').map(oneOf(OUTCOMES))];
}
