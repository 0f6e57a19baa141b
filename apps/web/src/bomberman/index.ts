import { type BombermanTypes, definition, openReplay } from '@games/bomberman-core';
import type { GameModule } from '../shell/game-module.ts';
import { ReplayBoard, ReplayPanel } from './replay.tsx';
import { stores } from './saves/stores.ts';
import { Screen } from './screen.tsx';

export default {
  definition,
  openReplay,
  Screen,
  ReplayBoard,
  ReplayPanel,
  stores,
} satisfies GameModule<BombermanTypes>;
