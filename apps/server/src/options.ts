// The flags of `games-server` and `npm start`.

import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { DEFAULT_QUOTAS, type Quotas } from './limits.ts';
import { LOG_LEVELS, type LogLevel } from './log.ts';

export interface Options extends Quotas {
  /** `true` is every interface. */
  host: string | true;
  port: number;
  strictPort?: boolean;
  open?: string | true;
  /** Starts and ends with a slash. */
  base: string;
  outDir: string;
  origin?: string[];
  trustProxy?: string[];
  redis?: string;
  publicAddress?: string;
  logLevel: LogLevel;
}

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

function parseUrl(text: string, protocol: RegExp, example: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.host && protocol.test(url.protocol)) return url;
  throw new InvalidArgumentError(`It must be an address such as ${example}.`);
}

/** A flag that may be repeated, or given a list with commas. */
function listOf(parse: (text: string) => string): (text: string, before?: string[]) => string[] {
  return (text, before = []) => [...before, ...text.split(',').map((item) => parse(item.trim()))];
}

function parseOrigin(text: string): string {
  return parseUrl(text, /^https?:$/, 'https://games.example').origin;
}

/** Colyseus wants no scheme: a client uses TLS here if it did to reach the service. */
function parsePublicAddress(text: string): string {
  const bare = text.replace(/^(https?|wss?):\/\//i, '');
  const { host, pathname } = parseUrl(`rooms://${bare}`, /./, 'games.example:4173');
  return host + pathname.replace(/\/$/, '');
}

function parseBase(text: string): string {
  if (!/^[\w./~-]*$/.test(text))
    throw new InvalidArgumentError('It must be a path such as /games/.');
  return new URL(`${text}/`.replace(/\/+/g, '/'), 'http://localhost').pathname;
}

/** Prints the help or an error, and exits, if the arguments ask for or cause one. */
export function parseOptions(args: readonly string[]): Options {
  const quota = wholeNumber(1, 1_000_000);
  const command = new Command('games-server')
    .description('Serves the web app and its online rooms on one port.')
    .version(manifest.version)
    .option('--host [address]', 'listen on this address, or with none on all', '127.0.0.1')
    .option('--port <port>', 'the port, or 0 for any', wholeNumber(0, 65_535), 4173)
    .option('--strictPort', 'exit if the port is taken, rather than try the next')
    .option('--open [path]', 'open the app in a browser')
    .option('--base <path>', 'serve under this path', parseBase, '/')
    .addOption(
      new Option('--outDir <folder>', 'serve this build of the web app').default(
        fileURLToPath(new URL('web', import.meta.url)),
        'the one in the package',
      ),
    )
    .option('--origin <url>', 'let pages from this site use the rooms', listOf(parseOrigin))
    .option('--trust-proxy <address>', "believe this proxy's X-Forwarded-For", listOf(String))
    .option('--redis <url>', 'share rooms with the other processes on this Redis')
    .option('--public-address <host:port>', 'where clients reach this process', parsePublicAddress)
    .option('--max-rooms <n>', 'rooms in this process', quota, DEFAULT_QUOTAS.maxRooms)
    .option(
      '--max-rooms-per-address <n>',
      'open rooms that one address made',
      quota,
      DEFAULT_QUOTAS.maxRoomsPerAddress,
    )
    .option(
      '--max-joins-per-minute <n>',
      'attempts by one address to make or enter a room',
      quota,
      DEFAULT_QUOTAS.maxJoinsPerMinute,
    )
    .addOption(
      new Option('-l, --logLevel <level>', 'how much to print').choices(LOG_LEVELS).default('info'),
    )
    .parse(args, { from: 'user' });
  const options = command.opts<Options>();
  // Checked here, since Commander would print a bad value, and this one may hold a password.
  if (options.redis !== undefined && !/^rediss?:\/\/./.test(options.redis)) {
    command.error('error: --redis must be an address such as redis://127.0.0.1:6379');
  }
  if (options.redis && !options.publicAddress) {
    command.error('error: --redis needs --public-address, where clients reach this process');
  }
  return options;
}
