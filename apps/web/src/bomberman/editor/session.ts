import * as v from 'valibot';
import { createLive } from '../../shell/live.ts';
import { notify } from '../../shell/notices.ts';
import { Problem } from '../../shell/problem.ts';
import { defineStore, patch } from '../../shell/store.ts';
import { type Draft, FIRST_DRAFT, isSameDraft } from './draft.ts';
import { findFault } from './faults.ts';
import { type History, record, startHistory } from './history.ts';
import { formatMap, parseMap } from './map-text.ts';
import { mergeWorkshops, replaceDraft, type Workshop } from './shelf.ts';
import { words } from './words.ts';

const DraftSchema = v.pipe(
  v.object({ map: v.array(v.string()), mode: v.picklist(['classic', 'battle']) }),
  v.check((draft) => {
    const parsed = parseMap(formatMap(draft));
    return parsed.ok && isSameDraft(draft, { ...parsed.draft, mode: draft.mode });
  }),
);

export const workshop = defineStore<Workshop>({
  key: 'bomberman.editor',
  version: 1,
  schema: v.object({ draft: DraftSchema, shelf: v.array(DraftSchema) }),
  initial: { draft: FIRST_DRAFT, shelf: [] },
  merge: mergeWorkshops,
});

/** It outlives the editor's screen, so a change can still be undone after trying the map. */
export const history = createLive(startHistory(workshop.get().draft));

// Whatever changes the draft, another tab included, becomes a step that can be undone.
workshop.subscribe(() => history.set(record(history.get(), workshop.get().draft)));

/** The map being edited, if a battle can be played on it. */
export function battleMapOf({ draft }: Workshop): readonly string[] | undefined {
  return findFault({ map: draft.map, mode: 'battle' }) ? undefined : draft.map;
}

export function edit(draft: Draft): void {
  patch(workshop, { draft });
}

export function travel(step: (from: History) => History): void {
  history.set(step(history.get()));
  edit(history.get().present);
}

/** Starts on another map, and keeps the present one on the shelf. */
export function replace(draft: Draft): void {
  workshop.update((saved) => replaceDraft(saved, draft));
}

/** Takes in the text of a file or a link. Throws a `Problem`, and changes nothing, if it is no map. */
export function openMap(text: string): void {
  const parsed = parseMap(text);
  if (!parsed.ok) throw new Problem(words.get().textFault(parsed.fault));
  const before = workshop.get().draft;
  replace(parsed.draft);
  if (workshop.get().shelf.some((kept) => isSameDraft(kept, before))) notify(words.get().shelved);
}
