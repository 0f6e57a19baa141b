import { definition, type MinesweeperTypes, openReplay } from '@games/minesweeper-core';
import type { GameModule } from '../shell/game-module.ts';
import { openFile, openLink, openQuery } from './open.ts';
import { practised } from './play/practised.ts';
import { saves } from './play/saves.ts';
import { records } from './records/store.ts';
import { ReplayBoard } from './replay/replay-board.tsx';
import { ReplayPanel } from './replay/replay-panel.tsx';
import { paths } from './routes.ts';
import { Screen } from './screens/screen.tsx';
import { lastChoice, settings } from './settings.ts';

export default {
  definition,
  openReplay,
  paths,
  Screen,
  ReplayBoard,
  ReplayPanel,
  stores: [settings, lastChoice, saves, records, practised],
  openFile,
  openLink,
  openQuery,
} satisfies GameModule<MinesweeperTypes>;
