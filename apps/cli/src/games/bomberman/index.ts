import { type BombermanTypes, definition } from '@games/bomberman-core';
import { readText } from '../../io/read.ts';
import { MAX_MAP_BYTES } from '../../limits.ts';
import { splitRows } from '../options.ts';
import type { GamePlugin } from '../plugin.ts';
import { createControls } from './controls.ts';
import { parseMove } from './moves.ts';
import { paint } from './paint.ts';

export const plugin: GamePlugin<BombermanTypes> = {
  definition,
  drawnOption: 'map',
  readDrawing: async (path) => splitRows(readText(path, MAX_MAP_BYTES)),
  hasRivals: ({ mode }) => mode === 'battle',
  async loadBots() {
    const { idle, random, easyHunter, hunter, search } = await import('@games/bomberman-core/bots');
    return { idle, random, easyHunter, hunter, search };
  },
  companion: 'easyHunter',
  loadModules: async () => ({
    '@games/bomberman-core': await import('@games/bomberman-core'),
    '@games/bomberman-core/bots': await import('@games/bomberman-core/bots'),
  }),
  parseMove,
  moveExamples: ['right', 'wait x10', 'bomb down x2', 'bomb, left'],
  paint,
  createControls,
};
