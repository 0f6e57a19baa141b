// The commands that every game has. Nothing heavy is imported here: see `defineCommand`.

import { Argument, type Command, InvalidArgumentError } from 'commander';
import {
  collect,
  decimal,
  defineCommand,
  forceOption,
  integer,
  jsonOption,
  setOption,
} from './command.ts';
import { GAME_NAMES } from './games/registry.ts';
import { findName } from './io/text.ts';
import { MAX_GAMES, MAX_STEPS } from './limits.ts';
import { OUTCOMES } from './results/outcomes.ts';
import type { Shard } from './results/run.ts';

const ONE_REPLAY = 'games simulate minesweeper --games 1 --seed demo --replays replays';

export function commonCommands(): Command[] {
  return [simulate(), verify()];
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
    .option('--out <file>', 'write a line of JSON for each game')
    .option('--resume', 'carry on with the games that --out lacks')
    .option('--replays <folder>', 'keep each game as <index>.json')
    .option('--keep <outcomes>', `keep only these: ${OUTCOMES.join(',')}`, parseOutcomes)
    .addOption(forceOption())
    .addOption(jsonOption());
}

function verify(): Command {
  return defineCommand({
    name: 'verify',
    summary: 'check that replays are legal and end as they claim',
    examples: [ONE_REPLAY, 'games verify replays/0.json'],
    load: () => import('./verify.ts'),
  })
    .argument('<replay...>', 'replay files')
    .addOption(jsonOption());
}

function gameArgument(): Argument {
  return new Argument('<game>', GAME_NAMES.join(' or '));
}

function parseShard(text: string): Shard {
  const [index = 0, of = 0] =
    /^(\d{1,6})\/(\d{1,6})$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= of) return { index, of };
  throw new InvalidArgumentError('It must be I/N with I from 1 to N, such as 2/8.');
}

function parseOutcomes(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(',').map(oneOf(OUTCOMES))];
}

function oneOf(names: readonly string[]): (text: string) => string {
  return (text) => {
    const name = findName(names, text);
    if (name) return name;
    throw new InvalidArgumentError(`It must be one of ${names.join(', ')}.`);
  };
}
