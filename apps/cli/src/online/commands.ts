// The commands for online rooms. Nothing heavy is imported here: see `defineCommand`.

import { type Command, InvalidArgumentError, Option } from 'commander';
import { gameArgument } from '../args/commands.ts';
import { defineCommand, forceOption, jsonOption, setOption } from '../args/define-command.ts';
import { decimal, integer, storedPath } from '../args/values.ts';

export function onlineCommands(): Command[] {
  const host = defineCommand({
    name: 'host',
    summary: 'make an online room, print its link, and play one round in it with a bot',
    examples: ['games host minesweeper --server http://localhost:4173 --bot best --players 2'],
    load: () => import('./host.ts'),
  })
    .addArgument(gameArgument())
    .requiredOption('--server <url>', 'the address of a games server', parseServer)
    .addOption(setOption())
    .option('--players <count>', 'how many seats to fill, this one included', integer(1));
  const join = defineCommand({
    name: 'join',
    summary: 'play one round in an online room with a bot, or watch it',
    examples: ["games join 'http://localhost:4173/#/room/7KQ2M9XD' --bot best --out round.json"],
    load: () => import('./join.ts'),
  }).argument('<link>', "the room's link");
  return [host, join].map(addRoundOptions);
}

function addRoundOptions(command: Command): Command {
  return command
    .option('--bot <bot>', 'a built-in name, a .js or .ts file, or exec:COMMAND')
    .addOption(new Option('--watch', 'take no seat, and only watch').conflicts('bot'))
    .option('--name <text>', 'the name that the others see')
    .option(
      '--timeout <seconds>',
      'how long your bot may take to answer',
      decimal(0.01, 86_400),
      10,
    )
    .option('--out <file>', 'save the replay', storedPath)
    .addOption(forceOption())
    .addOption(jsonOption());
}

/** Takes an address as people type it: `localhost:4173`, or with `http`, `https`, `ws` or `wss`. */
function parseServer(text: string): string {
  const address = text.trim().replace(/^ws(s?):\/\//i, 'http$1://');
  const url = URL.parse(address.includes('://') ? address : `http://${address}`);
  if (url && /^https?:$/.test(url.protocol)) {
    return url.origin + url.pathname.replace(/\/(index\.html)?$/, '');
  }
  throw new InvalidArgumentError('It must be an address such as http://localhost:4173.');
}
