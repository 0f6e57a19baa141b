import * as v from 'valibot';
import { parseObject } from './files.ts';
import { createLive } from './live.ts';
import { Problem } from './problem.ts';
import { games } from './registry.ts';
import { settings } from './settings.ts';
import { keptCopies, storedTexts } from './storage.ts';
import type { Saved, Store } from './store.ts';
import { words } from './words.ts';

const EXPORT_FORMAT = 1;
const EXPORT_KIND = 'games-saves';

export interface SaveExport {
  kind: typeof EXPORT_KIND;
  format: number;
  saves: Record<string, Saved>;
  /** Stored text that this version could not read, as it was found. An import passes it over. */
  unreadable: Record<string, string>;
}

/** A checked export that waits for the player's yes. Calling it takes the data in. */
export const pendingImport = createLive<(() => void) | undefined>(undefined);

export async function allStores(): Promise<Store<unknown>[]> {
  const modules = await Promise.all(games.map((game) => game.load()));
  return [settings, ...modules.flatMap((module) => module.stores)];
}

export function exportSaves(stores: readonly Store<unknown>[]): SaveExport {
  const saves: SaveExport['saves'] = {};
  for (const store of stores) {
    const saved = store.toSaved();
    if (saved) saves[store.key] = saved;
  }
  const isReadable = (key: string, text: string): boolean =>
    typeof stores.find((store) => store.key === key)?.prepareImport(parseObject(text)) ===
    'function';
  const leftInPlace = Object.entries(storedTexts()).filter(([key, text]) => !isReadable(key, text));
  const unreadable = { ...keptCopies(), ...Object.fromEntries(leftInPlace) };
  return { kind: EXPORT_KIND, format: EXPORT_FORMAT, saves, unreadable };
}

export function isSaveExport(json: Record<string, unknown>): boolean {
  return json.kind === EXPORT_KIND;
}

const exportSchema = v.object({
  format: v.literal(EXPORT_FORMAT),
  saves: v.custom<object>(
    (saves) => typeof saves === 'object' && !!saves && !Array.isArray(saves),
    'Expected an object',
  ),
});

/** Checks every part of an export before any is taken in, so that a bad file changes nothing. */
export function prepareImport(
  stores: readonly Store<unknown>[],
  json: Record<string, unknown>,
): () => void {
  const { causes, cutOrDamaged } = words.get();
  const causeOf = { newer: causes['unsupported-version'], damaged: cutOrDamaged };
  if (typeof json.format === 'number' && json.format > EXPORT_FORMAT) {
    throw new Problem(causeOf.newer);
  }
  const { success, output, issues } = v.safeParse(exportSchema, json);
  if (!success) {
    throw new Problem(causeOf.damaged, {
      cause: `${v.getDotPath(issues[0])}: ${issues[0].message}`,
    });
  }
  const steps = Object.entries(output.saves).map(([key, saved]) => {
    const step = stores.find((store) => store.key === key)?.prepareImport(saved) ?? 'newer';
    if (typeof step === 'string') throw new Problem(causeOf[step], { cause: `saves: ${key}` });
    return step;
  });
  return () => {
    for (const step of steps) step();
  };
}

export async function offerImport(json: Record<string, unknown>): Promise<void> {
  pendingImport.set(prepareImport(await allStores(), json));
}
