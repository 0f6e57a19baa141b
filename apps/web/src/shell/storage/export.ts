// The file that carries every save to another browser, and its import.

import { signal } from '@preact/signals';
import * as v from 'valibot';
import { loadCode, Problem } from '../files/problem.ts';
import { describeCode } from '../i18n/errors.ts';
import { words } from '../i18n/words.ts';
import { games } from '../registry.ts';
import { settings } from '../settings.ts';
import type { Exportable, Saved } from './codec.ts';
import { allRevisions } from './database.ts';

const EXPORT_FORMAT = 1;
const EXPORT_KIND = 'games-saves';

interface SaveExport {
  kind: typeof EXPORT_KIND;
  format: number;
  saves: Record<string, Saved>;
  /** Stored text that this version could not read, as it was found. An import skips it. */
  unreadable: Record<string, string>;
}

/** A checked export that waits for the player's yes. Calling it imports the data. */
export const pendingImport = signal<(() => void) | undefined>(undefined);

export async function allStores(): Promise<Exportable[]> {
  const modules = await Promise.all(games.map((game) => game.load()));
  const online = await loadCode(import('../online/saves.ts'));
  return [settings, ...[...modules, online].flatMap((module) => module.stores)];
}

export function exportSaves(stores: readonly Exportable[]): SaveExport {
  const saves: SaveExport['saves'] = {};
  for (const store of stores) {
    const saved = store.toSaved();
    if (saved) saves[store.keys[0]] = saved;
  }
  const unreadable = allRevisions()
    .filter((revision) => !stores.some((store) => store.canRead(revision)))
    .map(({ key, text }, index) => [`${key}:${index + 1}`, text]);
  return {
    kind: EXPORT_KIND,
    format: EXPORT_FORMAT,
    saves,
    unreadable: Object.fromEntries(unreadable),
  };
}

export function isSaveExport(json: Record<string, unknown>): boolean {
  return json.kind === EXPORT_KIND;
}

const exportSchema = v.object({
  format: v.literal(EXPORT_FORMAT),
  saves: v.custom<object>((saves) => typeof saves === 'object' && !!saves && !Array.isArray(saves)),
});

/** Checks every part of an export before any is imported, so that a bad file changes nothing. */
export function prepareImport(
  stores: readonly Exportable[],
  json: Record<string, unknown>,
): () => void {
  const { cutOrDamaged } = words.value;
  const causeOf = { newer: describeCode('unsupported-version'), damaged: cutOrDamaged };
  if (typeof json.format === 'number' && json.format > EXPORT_FORMAT) {
    throw new Problem(causeOf.newer);
  }
  const { success, output, issues } = v.safeParse(exportSchema, json);
  if (!success) throw new Problem(causeOf.damaged, { cause: v.getDotPath(issues[0]) });
  const steps = Object.entries(output.saves).map(([key, saved]) => {
    const store = stores.find(({ keys }) => keys.includes(key));
    const step = store?.prepareImport(key, saved) ?? 'newer';
    if (typeof step === 'string') throw new Problem(causeOf[step], { cause: `saves: ${key}` });
    return step;
  });
  return () => {
    for (const step of steps) step();
  };
}

export async function offerImport(json: Record<string, unknown>): Promise<void> {
  pendingImport.value = prepareImport(await allStores(), json);
}
