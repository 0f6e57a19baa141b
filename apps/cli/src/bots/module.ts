// Loads a bot from a JavaScript or TypeScript module.

import { basename, extname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { AsyncBot } from '@games/kernel/contract';
import { InputError, messageOf } from '../errors.ts';
import type { GamePlugin } from '../games/plugin.ts';
import { readText } from '../io/read.ts';
import { quote } from '../io/text.ts';
import { createJiti } from './jiti.ts';

const SHAPE = '({ seat, rng, config }) => (view) => move';

type Engine = Pick<GamePlugin, 'loadModules'>;
type Exports = Record<string, unknown>;

/** A module's files as the compiler gave them, by their full paths. */
export type CompiledFiles = Record<string, string>;

export async function loadModuleBot(
  plugin: Engine,
  path: string,
  compiled: CompiledFiles = {},
): Promise<AsyncBot> {
  const exports = await importModule(plugin, path, compiled).catch((error: unknown) => {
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

async function importModule(
  plugin: Engine,
  path: string,
  compiled: CompiledFiles,
): Promise<Exports> {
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
  const virtualModules = await plugin.loadModules();
  const { transform: compile } = createJiti(filename);
  const jiti = createJiti(filename, {
    virtualModules,
    transform: (file) => ({
      code: (file.async && compiled[resolve(file.filename ?? '')]) || compile(file),
    }),
  });
  const settings = {
    filename,
    ext: extname(path).toLowerCase(),
    async: true,
    forceTranspile: true,
  };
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
