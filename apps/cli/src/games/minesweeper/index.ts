import { definition, type MinesweeperTypes } from '@games/minesweeper-core';
import type { GamePlugin } from '../plugin.ts';
import { createControls } from './controls.ts';
import { parseMove } from './moves.ts';
import { paint } from './paint.ts';

export const plugin: GamePlugin<MinesweeperTypes> = {
  definition,
  drawnOption: 'layout',
  readDrawing: async (path) => (await import('../../minesweeper/files.ts')).readLayout(path),
  hasRivals: () => false,
  async loadBots() {
    const { random, fast, best } = await import('@games/minesweeper-core/bots');
    return { random, fast, best };
  },
  companion: 'random',
  loadModules: async () => ({
    '@games/minesweeper-core': await import('@games/minesweeper-core'),
    '@games/minesweeper-core/bots': await import('@games/minesweeper-core/bots'),
    '@games/minesweeper-core/solver': await import('@games/minesweeper-core/solver'),
  }),
  parseMove,
  moveExamples: ['reveal 3 4', 'chord 3 4', 'flag 3 4 to question', 'reveal 3 4 at 1500'],
  paint,
  createControls,
};
