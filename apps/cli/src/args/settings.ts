// Turns `--set key=value` flags into an engine's options.

import { InputError } from '../errors.ts';
import { spellOptions } from '../games/options.ts';
import type { GamePlugin } from '../games/plugin.ts';
import { isRecord, parseJson } from '../io/json.ts';
import { findName, quote } from '../io/text.ts';

const INDEX = /^\d{1,3}$/;
const MAX_KEY_NAMES = 8;

type Settings = Record<string, unknown>;

/** The engine options that `--set` gives, with the drawing that `@FILE` names. */
export async function readSettings(plugin: GamePlugin, assignments?: string[]): Promise<Settings> {
  const settings = spellOptions(plugin, parseSettings(assignments));
  const { drawnOption, readDrawing } = plugin;
  if (!drawnOption || !readDrawing) return settings;
  const drawing = settings[drawnOption];
  if (typeof drawing !== 'string' || !drawing.startsWith('@')) return settings;
  const saved = await readDrawing(drawing.slice(1));
  return { ...override(saved, settings), [drawnOption]: saved[drawnOption] };
}

/** A field that is given replaces the saved one, and leaves those beside it. */
function override(saved: Settings, given: Settings): Settings {
  const merged = Object.entries(given).map(([key, value]) => {
    const old = saved[key];
    return [key, isRecord(old) && isRecord(value) ? { ...old, ...value } : value];
  });
  return { ...saved, ...Object.fromEntries(merged) };
}

/** The same for many games, whose seeds come from `--seed` and their indexes. */
export async function readRunSettings(
  plugin: GamePlugin,
  assignments?: string[],
): Promise<Settings> {
  const settings = await readSettings(plugin, assignments);
  if (!('seed' in settings)) return settings;
  throw new InputError('each game has a seed of its own: give the run one with --seed');
}

/** Turns `--set key=value` into engine options. The engine checks them later. */
export function parseSettings(assignments: readonly string[] = []): Settings {
  const settings = emptySettings();
  for (const assignment of assignments) {
    const [, key, text] = /^([^=]*)=(.*)$/s.exec(assignment) ?? [];
    const path = key?.split('.').map((name) => name.trim());
    if (!path || text === undefined || path.includes('')) {
      throw new InputError(`--set must be key=value, got ${quote(assignment)}`);
    }
    if (path.length > MAX_KEY_NAMES) {
      throw new InputError(`--set: a key has at most ${MAX_KEY_NAMES} names, got ${quote(key)}`);
    }
    const isSeed = findName(['seed'], path.join('.')) !== undefined;
    assign(settings, path, isSeed ? text : parseValue(text.trim()));
  }
  return settings;
}

/** With no prototype, `__proto__` is a key like any other, which the engine then refuses. */
function emptySettings(): Settings {
  return Object.create(null);
}

function assign(settings: Settings, [key = '', ...rest]: readonly string[], value: unknown): void {
  if (Array.isArray(settings) && !INDEX.test(key)) {
    throw new InputError(`--set: the items of a list have numbers, got ${quote(key)}`);
  }
  if (rest.length === 0) {
    Object.defineProperty(settings, key, { value, enumerable: true, writable: true });
    return;
  }
  const isIndex = INDEX.test(rest[0] ?? '');
  const inner = Object.hasOwn(settings, key) ? settings[key] : undefined;
  if (typeof inner !== 'object' || inner === null) {
    assign(settings, [key], isIndex ? [] : emptySettings());
  }
  assign(settings[key] as Settings, rest, value);
}

/** A value is JSON if it parses as JSON, and otherwise a string. */
function parseValue(text: string): unknown {
  const value = parseJson(findName(['true', 'false'], text) ?? text);
  return value === undefined ? text : value;
}
