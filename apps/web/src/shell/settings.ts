import * as v from 'valibot';
import { defineStore } from './storage/store.ts';

const schema = v.object({
  language: v.picklist(['auto', 'en', 'pl']),
  motion: v.picklist(['auto', 'reduced', 'full']),
  /** The player has been told that Safari deletes the saves of a site left for seven days. */
  toldOfSevenDays: v.optional(v.boolean()),
});

export type Settings = v.InferOutput<typeof schema>;

/** What holds for the whole app. `auto` follows the browser. */
export const settings = defineStore<Settings>({
  key: 'settings',
  schema,
  initial: { language: 'auto', motion: 'auto' },
});
