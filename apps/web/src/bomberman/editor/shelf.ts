import { type Draft, FIRST_DRAFT, isSameDraft } from './draft.ts';

export const SHELF_SIZE = 24;

/** What the editor keeps between visits. */
export interface Workshop {
  draft: Draft;
  /** Maps that another one has replaced, the latest first. */
  shelf: Draft[];
}

/** Puts maps on the shelf, but for repeats, the one being edited, and the empty one. */
function shelve({ draft, shelf }: Workshop, maps: readonly Draft[]): Workshop {
  const kept: Draft[] = [];
  for (const map of [...maps, ...shelf]) {
    if (![draft, FIRST_DRAFT, ...kept].some((other) => isSameDraft(map, other))) kept.push(map);
  }
  return { draft, shelf: kept.slice(0, SHELF_SIZE) };
}

export function replaceDraft({ draft, shelf }: Workshop, next: Draft): Workshop {
  return shelve({ draft: next, shelf }, [draft]);
}

/** Joins an imported workshop to the player's own, whose draft stays unless it is untouched. */
export function mergeWorkshops(mine: Workshop, imported: Workshop): Workshop {
  const draft = isSameDraft(mine.draft, FIRST_DRAFT) ? imported.draft : mine.draft;
  const shelf = [imported.draft, ...imported.shelf];
  return shelve({ draft, shelf }, mine.shelf);
}
