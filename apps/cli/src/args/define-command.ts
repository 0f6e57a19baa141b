// Declares a command whose code is loaded only when it runs, and the flags that commands share.

import { Command, Option } from 'commander';
import { collect } from './values.ts';

/** The module that does a command's work. */
interface CommandModule {
  /** Gets the command's arguments and then its options, and returns the exit status. */
  run(...parameters: never[]): number | Promise<number>;
}

interface CommandSpec {
  name: string;
  summary: string;
  /** Shell lines that work when run in this order in an empty folder. */
  examples: readonly string[];
  /** A dynamic import, so that starting one command loads none of the others. */
  load(): Promise<CommandModule>;
}

export function defineCommand({ name, summary, examples, load }: CommandSpec): Command {
  return new Command(name)
    .description(summary)
    .addHelpText('after', formatExamples(examples))
    .action(async (...parameters) => {
      process.exitCode = await (await load()).run(...(parameters as never[]));
    });
}

export function formatExamples(examples: readonly string[]): string {
  return ['', 'Examples:', ...examples.map((line) => `  $ ${line}`)].join('\n');
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON value');
}

export function forceOption(): Option {
  return new Option('--force', 'overwrite files that exist');
}

/** Gives the list that `readSettings` takes, or nothing. */
export function setOption(): Option {
  return new Option(
    '--set <key=value>',
    'set an engine option (repeatable, dots for nesting)',
  ).argParser(collect);
}
