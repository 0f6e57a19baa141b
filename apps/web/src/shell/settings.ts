import * as v from 'valibot';
import { defineStore } from './store.ts';

const schema = v.object({
  language: v.picklist(['auto', 'en', 'pl']),
  motion: v.picklist(['auto', 'reduced', 'full']),
});

export type Settings = v.InferOutput<typeof schema>;

/** What holds for the whole app. `auto` follows the browser. */
export const settings = defineStore<Settings>({
  key: 'settings',
  version: 1,
  schema,
  initial: { language: 'auto', motion: 'auto' },
});
