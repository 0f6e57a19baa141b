import { signal } from '@preact/signals';
import { defineRoutes } from '../shell/routing/router.ts';

export const { paths, goTo } = defineRoutes('bomberman', [
  '',
  'levels',
  'coop',
  'adventure',
  'adventure/coop',
  'battle',
  'saved',
  'scores',
  'settings',
  'help',
  'editor',
  'editor/battle',
  'play/campaign',
  'play/adventure',
  'play/battle',
  'play/trial',
]);

/** The seed that an address gave for the next campaign, adventure or battle. */
export const nextSeed = signal<string | undefined>(undefined);
