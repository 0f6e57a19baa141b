import { Command, InvalidArgumentError, Option } from 'commander';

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

/** Gives the list that `parseSettings` takes, or nothing. */
export function setOption(): Option {
  return new Option(
    '--set <key=value>',
    'set an engine option (repeatable, dots for nesting)',
  ).argParser(collect);
}

/** Parses an option that may be given many times. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** Parses a whole number, which may be written as 1_000_000 or 1e6. */
export function integer(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const isNumber = /^\d+(_\d+)*$|^\d+(\.\d+)?e\d+$/i.test(text.trim());
    const value = isNumber ? Number(text.replaceAll('_', '')) : Number.NaN;
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };
}

/** Parses a number that may have a fraction. */
export function decimal(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^(\d+\.?\d*|\.\d+)$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a number from ${min} to ${max}.`);
  };
}
