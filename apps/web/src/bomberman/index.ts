import { type BombermanTypes, definition } from '@games/bomberman-core';
import { Fragment, h } from 'preact';
import type { GameModule } from '../shell/game-module.ts';
import { SavedMaps, savedMaps } from './editor/index.ts';
import { claimsFile, openFile, openLink, openQuery } from './open.ts';
import { describeResult, ReplayBoard, ReplayPanel } from './replay.tsx';
import { paths } from './routes.ts';
import { savedGames } from './saves/games.ts';
import { adventureRecords, highScores, progress } from './saves/records.ts';
import { bindings, lobby, padLayouts, settings } from './saves/settings.ts';
import { SavedGames } from './screens/saved-games.tsx';
import { Screen } from './screens/screen.tsx';

export default {
  definition,
  createReplayWorker: () =>
    new Worker(new URL('./replay.worker.ts', import.meta.url), { type: 'module' }),
  paths,
  Screen,
  ReplayBoard,
  ReplayPanel,
  describeResult,
  stores: [
    settings,
    bindings,
    padLayouts,
    lobby,
    progress,
    highScores,
    adventureRecords,
    savedGames,
    savedMaps,
  ],
  Saves: () => h(Fragment, null, h(SavedGames, null), h(SavedMaps, null)),
  claimsFile,
  loadOnline: () => import('./online/index.ts'),
  openFile,
  openLink,
  openQuery,
} satisfies GameModule<BombermanTypes>;
