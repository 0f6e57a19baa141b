// The text of a save is JSON: `{ version, data }`. This file writes it, reads it, and sets aside
// what cannot be read.

import { effect, signal } from '@preact/signals';
import * as v from 'valibot';
import { parseObject } from '../files/files.ts';
import { newId, nextSavedAt, type Revision, revisionsOf, write } from './database.ts';
import { integer } from './schemas.ts';

const VERSION = 1;

export interface Saved {
  version: number;
  data: unknown;
}

export type Unreadable = 'damaged' | 'newer';

/** The kinds of unreadable save that this tab has met. */
export const unreadableKinds = signal<readonly Unreadable[]>([]);

/** Whether the player has saved a game, a map or a record in this tab. */
export const hasSavedWork = signal(false);

/** A store or a list, as an export or an import sees it. */
export interface Exportable {
  /** The keys that it reads, its own first. */
  readonly keys: readonly [string, ...string[]];
  /** Whether it could read this revision, so that `toSaved` covers it. */
  canRead(revision: Revision): boolean;
  /** What to export, unless nothing was ever saved. */
  toSaved(): Saved | undefined;
  /** Checks what an export has under one of its keys, and returns the function that imports it. */
  prepareImport(key: string, saved: unknown): (() => void) | Unreadable;
}

const savedSchema = v.object({ version: integer(1), data: v.optional(v.unknown()) });

export function toSaved(data: unknown): Saved {
  return { version: VERSION, data };
}

/** `parse` throws if the data is wrong. */
export function decode<T>(saved: unknown, parse: (data: unknown) => T): { data: T } | Unreadable {
  if (!v.is(savedSchema, saved)) return 'damaged';
  if (saved.version > VERSION) return 'newer';
  try {
    return { data: parse(saved.data) };
  } catch {
    return 'damaged';
  }
}

/** Reads and writes the revisions under one key. Each is parsed once. */
export class Codec<T> {
  readonly key: string;
  readonly #parse: (data: unknown) => T;
  readonly #decoded = new WeakMap<Revision, { data: T } | Unreadable>();

  constructor(key: string, parse: (data: unknown) => T) {
    this.key = key;
    this.#parse = parse;
    effect(() => {
      for (const revision of revisionsOf(key).value) {
        const decoded = revision.damaged ? undefined : this.#decode(revision);
        if (decoded === 'damaged') setAside(revision);
        else if (decoded === 'newer') report('newer');
      }
    });
  }

  /** The readable revisions with their data, newest first. */
  read(): { revision: Revision; data: T }[] {
    return revisionsOf(this.key).value.flatMap((revision) => {
      const decoded = revision.damaged ? 'damaged' : this.#decode(revision);
      return typeof decoded === 'string' ? [] : [{ revision, data: decoded.data }];
    });
  }

  canRead(revision: Revision): boolean {
    if (revision.key !== this.key || revision.damaged) return false;
    return typeof this.#decode(revision) !== 'string';
  }

  /** A new revision, not yet written. */
  encode(data: T, fields?: Partial<Pick<Revision, 'revision' | 'id' | 'savedAt'>>): Revision {
    const { key } = this;
    const text = JSON.stringify(toSaved(data));
    const revision = { revision: newId(), key, savedAt: nextSavedAt(key), text, ...fields };
    this.#decoded.set(revision, { data });
    return revision;
  }

  #decode(revision: Revision): { data: T } | Unreadable {
    const decoded = this.#decoded.get(revision) ?? decode(parseObject(revision.text), this.#parse);
    this.#decoded.set(revision, decoded);
    return decoded;
  }
}

/** Takes a revision out of use. It stays, for export, until the player deletes it under Saves. */
export function setAside(damaged: Revision): void {
  const { revision } = damaged;
  write([{ ...damaged, revision: `${revision}:damaged`, damaged: true }], [revision]);
  report('damaged');
}

function report(kind: Unreadable): void {
  const known = unreadableKinds.peek();
  if (!known.includes(kind)) unreadableKinds.value = [...known, kind];
}
