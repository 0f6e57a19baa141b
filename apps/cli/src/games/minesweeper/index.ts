// Minesweeper's plug-in for the command line.

import {
  definition,
  type MinesweeperCommand,
  type MinesweeperTypes,
  presets,
} from '@games/minesweeper-core';
import { within } from '../../errors.ts';
import { definePlugin, type ScenarioMove } from '../plugin.ts';
import { createControls, paint } from './terminal.ts';

const OPTIONS = {
  preset: {
    description: "The board's size and mines.",
    enum: [...Object.keys(presets), 'beginner', 'intermediate', 'expert'],
  },
  width: { description: "Overrides the preset's.", type: 'integer' },
  height: { description: "Overrides the preset's.", type: 'integer' },
  mines: { description: "Overrides the preset's.", type: 'integer' },
  firstClick: {
    description: 'How the first reveal is protected.',
    enum: ['safe', 'opening', 'any'],
  },
  placement: {
    description: 'With spread, no mine touches more than two others.',
    enum: ['uniform', 'spread'],
  },
  questionMarks: { description: 'Whether flag cycles through a question mark.', type: 'boolean' },
  lives: { description: 'How many mines end the game.', type: 'integer' },
  layout: {
    description: 'A fixed board, in rows of * for a mine and . for a safe cell.',
    type: ['string', 'array'],
    items: { type: 'string' },
  },
};

export const plugin = definePlugin<MinesweeperTypes>({
  definition,
  options: OPTIONS,
  drawnOption: 'layout',
  readDrawing: async (path) => ({
    layout: await (await import('../../minesweeper/files.ts')).readLayout(path),
  }),
  async importRecording(bytes, path) {
    const { importRecording } = await import('../../minesweeper/files.ts');
    return within(path, () => importRecording(bytes, path));
  },
  hasRivals: () => false,
  async loadBots() {
    const { random, fast, best } = await import('@games/minesweeper-core/bots');
    return { random, fast, best };
  },
  botVersions: { random: 1, fast: 1, best: 2 },
  companion: 'random',
  loadModules: async () => ({
    '@games/minesweeper-core': await import('@games/minesweeper-core'),
    '@games/minesweeper-core/bots': await import('@games/minesweeper-core/bots'),
    '@games/minesweeper-core/solver': await import('@games/minesweeper-core/solver'),
  }),
  loadOnline: async () => (await import('./online.ts')).createOnline(OPTIONS),
  parseMove,
  moveExamples: ['reveal 3 4', 'chord 3 4', 'flag 3 4 to question', 'reveal 3 4 at 1500'],
  paint,
  createControls,
});

const MOVE = /^(reveal|flag|chord) (-?\d+)(?: ?, ?| )(-?\d+)(?: to (\w+))?(?: at (\d+))?$/;

function parseMove(text: string): ScenarioMove<MinesweeperTypes> | undefined {
  const [, type, x, y, to, at] = MOVE.exec(text) ?? [];
  if (!type) return undefined;
  // A mark that does not exist is left for the engine to refuse.
  const step = {
    type,
    x: Number(x),
    y: Number(y),
    ...(to && { to }),
    ...(at && { at: Number(at) }),
  };
  return { step: step as MinesweeperCommand };
}
