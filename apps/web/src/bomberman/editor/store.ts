// The player's saved maps, and the one that this tab edits. Every change is saved at once. Undo
// covers the open map only, and starts afresh when another one is opened.

import { untracked } from '@preact/signals';
import * as v from 'valibot';
import { Problem } from '../../shell/files/problem.ts';
import { type Entry, SaveList } from '../../shell/storage/save-list.ts';
import { isFree, SavedDraft } from '../../shell/storage/saved-draft.ts';
import { BLANK_DRAFT, type Draft } from './draft.ts';
import { findFault } from './faults.ts';
import { formatLink, modeSchema, parseMap, teamsSchema } from './map-text.ts';
import { findRefusal, isSameDraft, optionsOf } from './options.ts';
import { words } from './words.ts';

/** An option that the engine takes. */
function option<Key extends 'rules' | 'items' | 'boss'>(key: Key) {
  return v.optional(v.custom<Draft[Key]>((value) => !findRefusal({ [key]: value })));
}

const draftSchema = v.pipe(
  v.object({
    map: v.array(v.string()),
    mode: modeSchema,
    rules: option('rules'),
    items: option('items'),
    teams: v.optional(teamsSchema),
    boss: option('boss'),
  }),
  v.check(({ map, mode }) => {
    const parsed = parseMap(formatLink({ map, mode }));
    return parsed.ok && isSameDraft({ map, mode }, parsed.draft);
  }),
);

/** Release 1.0 kept the map being edited, and a list of earlier ones. */
const legacySchema = v.object({ draft: draftSchema, shelf: v.array(draftSchema) });

export const savedMaps = new SaveList<Draft>({
  key: 'bomberman.maps',
  schema: draftSchema,
  legacyKeys: {
    'bomberman.editor': (saved) => {
      const { draft, shelf } = v.parse(legacySchema, saved);
      return [draft, ...shelf].map((data) => ({ data }));
    },
  },
});

class EditorStore extends SavedDraft<Draft> {
  /** Adds a map to the list, unless the list has it already, and opens it. */
  add(draft: Draft): void {
    const copies = savedMaps.entries.filter(({ data }) => isSameDraft(data, draft));
    this.open(copies.find(isFree) ?? savedMaps.put(draft));
  }
}

let store: EditorStore | undefined;

/** This tab's editor. The first call opens the map that was edited last. */
export function editorStore(): EditorStore {
  store ??= untracked(() => new EditorStore(savedMaps, BLANK_DRAFT));
  return store;
}

export function deleteMap(entry: Entry<Draft>): void {
  if (store?.isOpen(entry)) store.open(undefined);
  savedMaps.remove(entry);
}

/** The map being edited with its rules, if a battle can be played on it. */
export function battleMap(): Draft | undefined {
  const options = optionsOf({ ...editorStore().draft, mode: 'battle' });
  return findFault(options) ? undefined : options;
}

/** Opens the text of a file or a link. Throws a `Problem`, and changes nothing, if it is no map. */
export function openMapText(text: string): void {
  const parsed = parseMap(text);
  if (!parsed.ok) throw new Problem(words.value.textFault(parsed.fault));
  editorStore().add(parsed.draft);
}
