// Loads a bot from a JavaScript or TypeScript module.

import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { AsyncBot } from '@games/kernel/contract';
import { InputError, messageOf } from '../errors.ts';
import type { GamePlugin } from '../games/plugin.ts';
import { readText } from '../io/read.ts';
import { quote } from '../io/text.ts';

const SHAPE = '({ seat, rng, config }) => (view) => move';

type Engine = Pick<GamePlugin, 'loadModules'>;
type Exports = Record<string, unknown>;

/** `cache` is a folder in which to keep compiled TypeScript for the next start. */
export async function loadModuleBot(
  plugin: Engine,
  path: string,
  cache?: string,
): Promise<AsyncBot> {
  const exports = await importModule(plugin, path, cache).catch((error: unknown) => {
    const reason = describeFailure(error, path).replace(/\nRequire stack:(\n- \S+)*/, '');
    throw new InputError(`${path}: ${reason.replace(/\s+/g, ' ')}`);
  });
  const bot = findExport(exports);
  if (!bot) throw new InputError(`${path}: the default export must be a bot, ${SHAPE}`);
  return (context) => {
    const player = bot(context);
    if (typeof player === 'function') return player;
    throw new Error(`a bot is ${SHAPE}, but its first call returned ${quote(player)}`);
  };
}

async function importModule(plugin: Engine, path: string, cache?: string): Promise<Exports> {
  const filename = resolve(path);
  if (/js$/.test(path)) {
    try {
      return await import(pathToFileURL(filename).href);
    } catch (error) {
      // Node's loader is faster, but only jiti reads UTF-16, supplies an engine that is not
      // installed, and gives the line of a syntax error.
      const isLoaderError = /^ERR_|^MODULE_NOT_FOUND$/.test(
        (error as { code?: string })?.code ?? '',
      );
      if (!(error instanceof SyntaxError) && !isLoaderError) throw error;
    }
  }
  const { createJiti } = await import('jiti');
  const virtualModules = await plugin.loadModules();
  const jiti = createJiti(filename, {
    virtualModules,
    fsCache: cache ?? false,
    interopDefault: false,
  });
  const settings = { filename, async: true, forceTranspile: true };
  return (await jiti.evalModule(readText(path), settings)) as Exports;
}

/** The default export, or else the only function that is exported. */
function findExport(exports: unknown): AsyncBot | undefined {
  if (typeof exports === 'function') return exports as AsyncBot;
  if (typeof exports !== 'object' || exports === null) return undefined;
  if ('default' in exports && exports.default !== exports) return findExport(exports.default);
  const functions = Object.values(exports).filter((value) => typeof value === 'function');
  return functions.length === 1 ? (functions[0] as AsyncBot) : undefined;
}

/** What was thrown, and at which line of the module at `path`, if its stack tells. */
export function describeFailure(error: unknown, path: string): string {
  if (!(error instanceof Error)) return typeof error === 'string' ? error : quote(error);
  const file = basename(path);
  const frames = error.stack?.split('\n').filter((line) => /^\s+at /.test(line)) ?? [];
  const line = frames.map((frame) => /^\d+/.exec(frame.split(`${file}:`)[1] ?? '')).find(Boolean);
  return line ? `${messageOf(error)} (${file}:${line[0]})` : messageOf(error);
}

export function isPromise(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';
}
