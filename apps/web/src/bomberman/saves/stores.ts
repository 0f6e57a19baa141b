import type { Store } from '../../shell/store.ts';
import { editorStores } from '../editor/index.ts';
import { savedGames } from './games.ts';
import { highScores, progress } from './records.ts';
import { bindings, lobby, settings } from './settings.ts';

export const stores: readonly Store<unknown>[] = [
  settings,
  bindings,
  lobby,
  progress,
  highScores,
  ...Object.values(savedGames),
  ...editorStores,
];
