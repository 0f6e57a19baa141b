import { definition, type MinesweeperTypes, openReplay } from '@games/minesweeper-core';
import { h } from 'preact';
import type { GameModule } from '../shell/game-module.ts';
import { useLive } from '../shell/live.ts';
import { Window } from '../shell/ui/index.ts';

export default {
  definition,
  openReplay,
  Screen: () => h(Window, { title: 'Minesweeper' }),
  ReplayBoard: ({ playback }) => h('pre', null, definition.formatView(useLive(playback).view)),
  stores: [],
} satisfies GameModule<MinesweeperTypes>;
