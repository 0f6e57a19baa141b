// What the host of a Minesweeper room may choose.

import { GameError, presets } from '@games/minesweeper-core';
import * as v from 'valibot';

export const MINESWEEPER_LIMITS = {
  seats: { min: 2, max: 8 },
  side: { min: 5, max: 50 },
  penaltySeconds: { min: 1, max: 60 },
  lives: { min: 1, max: 10 },
} as const;

/** The most mines of an online board: three cells in ten. */
export function maxMines({ width, height }: { width: number; height: number }): number {
  return Math.floor((width * height * 3) / 10);
}

export type MinesweeperSettings = {
  readonly mode: 'race' | 'coop';
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  /** In a race: whether a mine adds `penaltySeconds` to a player's time, or ends their race. */
  readonly onMine: 'penalty' | 'out';
  readonly penaltySeconds: number;
  /** In co-op: how many mines end the round. */
  readonly lives: number;
};

function integer(field: string, { min, max }: { min: number; max: number }) {
  const message = `${field} must be an integer from ${min} to ${max}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

function choice<const Choice extends string>(field: string, choices: readonly Choice[]) {
  return v.picklist(choices, `${field} must be one of ${choices.join(', ')}`);
}

const { easy, medium, hard } = presets;
const PRESETS = { ...presets, beginner: easy, intermediate: medium, expert: hard };

const entries = {
  mode: v.optional(choice('mode', ['race', 'coop']), 'race'),
  preset: v.optional(choice('preset', Object.keys(PRESETS) as (keyof typeof PRESETS)[]), 'medium'),
  width: v.optional(integer('width', MINESWEEPER_LIMITS.side)),
  height: v.optional(integer('height', MINESWEEPER_LIMITS.side)),
  mines: v.optional(v.number('mines must be an integer')),
  onMine: v.optional(choice('onMine', ['penalty', 'out']), 'penalty'),
  penaltySeconds: v.optional(integer('penaltySeconds', MINESWEEPER_LIMITS.penaltySeconds), 10),
  lives: v.optional(integer('lives', MINESWEEPER_LIMITS.lives), 3),
};

/** Checks settings, and fills in those left out. A `preset` gives the default size and mines. */
export const minesweeperSettingsSchema: v.GenericSchema<unknown, MinesweeperSettings> = v.pipe(
  v.strictObject(
    entries,
    ({ received }) => `unknown setting ${received}; allowed: ${Object.keys(entries).join(', ')}`,
  ),
  v.transform(
    ({ mode, preset, width, height, mines, ...rules }): MinesweeperSettings => ({
      mode,
      width: width ?? PRESETS[preset].width,
      height: height ?? PRESETS[preset].height,
      mines: mines ?? PRESETS[preset].mines,
      ...rules,
    }),
  ),
  v.check(
    (board) => Number.isInteger(board.mines) && board.mines >= 1 && board.mines <= maxMines(board),
    ({ input }) =>
      `mines must be an integer from 1 to ${maxMines(input)} on ${input.width}×${input.height}`,
  ),
);

export function parseSettings(given: unknown): MinesweeperSettings {
  const result = v.safeParse(minesweeperSettingsSchema, given, { abortEarly: true });
  if (result.success) return result.output;
  throw new GameError('bad-options', result.issues[0].message);
}

/** What this many mines add to a player's time. */
export function penaltyMs(settings: MinesweeperSettings, minesHit: number): number {
  const hasPenalty = settings.mode === 'race' && settings.onMine === 'penalty';
  return hasPenalty ? minesHit * settings.penaltySeconds * 1000 : 0;
}
