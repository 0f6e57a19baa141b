import { defineRoutes } from '../shell/router.ts';

export const { paths, goTo } = defineRoutes('bomberman', [
  '',
  'levels',
  'coop',
  'battle',
  'scores',
  'settings',
  'help',
  'editor',
  'editor/battle',
  'play/campaign',
  'play/battle',
  'play/trial',
]);
