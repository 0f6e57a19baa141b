import { type BombermanTypes, definition, openReplay } from '@games/bomberman-core';
import type { GameModule } from '../shell/game-module.ts';
import { workshop } from './editor/index.ts';
import { openFile, openLink, openQuery } from './open.ts';
import { ReplayBoard, ReplayPanel } from './replay.tsx';
import { paths } from './routes.ts';
import { savedGames } from './saves/games.ts';
import { highScores, progress } from './saves/records.ts';
import { bindings, lobby, settings } from './saves/settings.ts';
import { Screen } from './screen.tsx';

export default {
  definition,
  openReplay,
  paths,
  Screen,
  ReplayBoard,
  ReplayPanel,
  stores: [settings, bindings, lobby, progress, highScores, ...Object.values(savedGames), workshop],
  openFile,
  openLink,
  openQuery,
} satisfies GameModule<BombermanTypes>;
