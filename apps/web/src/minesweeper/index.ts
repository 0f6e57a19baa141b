import { definition, type MinesweeperTypes } from '@games/minesweeper-core';
import type { GameModule } from '../shell/game-module.ts';
import { savedPositions } from './analysis/saves.ts';
import { openFile, openLink, openQuery } from './open.ts';
import { paths } from './routes.ts';
import { savedGames } from './saves/games.ts';
import { lessonScores } from './saves/lessons.ts';
import { practised } from './saves/practised.ts';
import { records } from './saves/records.ts';
import { lastChoice, settings } from './saves/settings.ts';
import { ReplayBoard, ReplayPanel } from './screens/replay.tsx';
import { Screen } from './screens/screen.tsx';
import { SavedGames } from './screens/start-screen.tsx';

export default {
  definition,
  createReplayWorker: () =>
    new Worker(new URL('./replay.worker.ts', import.meta.url), { type: 'module' }),
  paths,
  Screen,
  ReplayBoard,
  ReplayPanel,
  stores: [settings, lastChoice, savedGames, records, practised, savedPositions, lessonScores],
  Saves: SavedGames,
  loadOnline: () => import('./online/index.ts'),
  openFile,
  openLink,
  openQuery,
} satisfies GameModule<MinesweeperTypes>;
