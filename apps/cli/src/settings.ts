import { InputError } from './errors.ts';
import { readText } from './io/files.ts';
import { parseJson } from './io/json.ts';
import { quote, splitLines } from './io/text.ts';

const INDEX = /^\d{1,3}$/;

type Settings = Record<string, unknown>;

/** Turns `--set key=value` into engine options. The engine is the one to check them. */
export function parseSettings(assignments: readonly string[] = []): Settings {
  const settings = emptySettings();
  for (const assignment of assignments) {
    const [, key, text] = /^([^=]*)=(.*)$/s.exec(assignment) ?? [];
    const path = key?.split('.').map((name) => name.trim());
    if (!path || text === undefined || path.includes('')) {
      throw new InputError(`--set must be key=value, got ${quote(assignment)}`);
    }
    assign(settings, path, key === 'seed' ? text : parseValue(text.trim()));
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

/** `@FILE` is that file's rows, JSON is itself, and all else is text. */
function parseValue(text: string): unknown {
  if (text.startsWith('@')) {
    return splitLines(readText(text.slice(1)))
      .map((row) => row.trim())
      .filter((row) => row !== '');
  }
  const value = parseJson(text);
  return value === undefined ? text : value;
}
