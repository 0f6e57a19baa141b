// Validates a game's options, and fills in the preset and the defaults to make its config.

import {
  badOption,
  deepFreeze,
  GameError,
  isIntegerIn,
  readBoolean,
  readChoice,
  readInteger,
  readRecord,
  readRows,
  readSeed,
  type Unchecked,
} from '@games/kernel';
import type { MinesweeperConfig, Preset, RandomBoard } from '../types.ts';

export const MAX_SIDE = 2048;
export const FIRST_CLICKS = ['safe', 'opening', 'any'] as const;
export const PLACEMENTS = ['uniform', 'spread'] as const;

export const presets: Readonly<Record<Preset, Pick<RandomBoard, 'width' | 'height' | 'mines'>>> =
  deepFreeze({
    easy: { width: 8, height: 8, mines: 10 },
    medium: { width: 16, height: 16, mines: 40 },
    hard: { width: 30, height: 16, mines: 99 },
    easy9: { width: 9, height: 9, mines: 10 },
    hard32: { width: 32, height: 32, mines: 211 },
  });

const ALIASES: Readonly<Record<string, Preset>> = {
  beginner: 'easy',
  intermediate: 'medium',
  expert: 'hard',
};
const PRESET_NAMES = [...Object.keys(presets), ...Object.keys(ALIASES)];
const RANDOM_BOARD_KEYS = ['preset', 'width', 'height', 'mines', 'firstClick', 'placement'];
const KEYS = [...RANDOM_BOARD_KEYS, 'questionMarks', 'lives', 'layout', 'seed'];

export function parseOptions(input: unknown): MinesweeperConfig {
  const options = readRecord('options', input, KEYS);
  const lives = readInteger('lives', options.lives, 1, MAX_SIDE * MAX_SIDE, 1);
  return deepFreeze({
    ...(options.layout === undefined ? parseRandomBoard(options) : parseFixedBoard(options)),
    questionMarks: readBoolean('questionMarks', options.questionMarks, true),
    ...(lives > 1 && { lives }),
    seed: readSeed(options.seed),
  });
}

function parseRandomBoard(options: Unchecked): RandomBoard {
  const name = readChoice('preset', options.preset, PRESET_NAMES, 'easy');
  const preset = ALIASES[name] ?? name;
  const defaults = presets[preset];
  const width = readInteger('width', options.width, 1, MAX_SIDE, defaults.width);
  const height = readInteger('height', options.height, 1, MAX_SIDE, defaults.height);
  const firstClick = readChoice('firstClick', options.firstClick, FIRST_CLICKS, 'safe');
  const placement = readChoice('placement', options.placement, PLACEMENTS, 'uniform');

  const mines = options.mines === undefined ? defaults.mines : options.mines;
  const { most, because } = mineLimit({ width, height, firstClick, placement });
  if (!isIntegerIn(mines, 0, most)) {
    const allowed = `an integer from 0 to ${most} on ${width}×${height}${because}`;
    throw badOption('mines', allowed, mines, {
      reason: 'out-of-range',
      field: 'mines',
      min: 0,
      max: most,
    });
  }
  return { preset, width, height, mines: Math.abs(mines), firstClick, placement };
}

/** The most mines that fit wherever the first click falls, and the option that sets that limit. */
function mineLimit(board: Omit<RandomBoard, 'preset' | 'mines'>): {
  most: number;
  because: string;
} {
  const { width, height } = board;
  const cells = width * height;
  let limit = { most: cells - 1, because: '' };
  if (board.firstClick === 'opening') {
    const most = cells - Math.min(width, 3) * Math.min(height, 3);
    limit = { most, because: ' with firstClick "opening"' };
  }
  const quarter = Math.floor(cells / 4);
  if (board.placement === 'spread' && quarter < limit.most) {
    limit = { most: quarter, because: ' with placement "spread"' };
  }
  return limit;
}

function parseFixedBoard(options: Unchecked): { layout: string[] } {
  const clash = RANDOM_BOARD_KEYS.find((key) => options[key] !== undefined);
  if (clash) throw badOption(clash, 'left out when layout is given', options[clash]);
  const layout = readRows('layout', options.layout, '*.', 1, MAX_SIDE);
  if (!layout.some((row) => row.includes('.'))) {
    throw new GameError('bad-options', 'layout must have at least one safe cell ("."), got none', {
      reason: 'no-safe-cell',
    });
  }
  return { layout };
}

export function sizeOf(config: MinesweeperConfig): { width: number; height: number } {
  return config.layout ? { width: config.layout[0].length, height: config.layout.length } : config;
}
