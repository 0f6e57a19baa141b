// Minesweeper's settings, and the board last chosen on the start screen.

import { presets } from '@games/minesweeper-core';
import { useLayoutEffect } from 'preact/hooks';
import * as v from 'valibot';
import { setHighContrast } from '../../shell/contrast.ts';
import { integer } from '../../shell/storage/schemas.ts';
import { defineStore } from '../../shell/storage/store.ts';
import { bbbvRangeSchema } from '../board-type.ts';
import { MAX_CELL } from '../scene/geometry.ts';
import { THEME_NAMES } from '../scene/themes.ts';

export const LONG_PRESS_MS = { min: 150, max: 1000 };
export const FIRST_CLICKS = ['safe', 'opening', 'any'] as const;
export const MAX_CUSTOM_SIDE = 200;

const settingsSchema = v.object({
  theme: v.picklist(THEME_NAMES),
  /** In CSS pixels; 0 fits the board to the window. */
  cellSize: integer(0, MAX_CELL),
  singleClickChord: v.boolean(),
  autoFlag: v.optional(v.boolean()),
  longPressMs: integer(LONG_PRESS_MS.min, LONG_PRESS_MS.max),
  questionMarks: v.boolean(),
  firstClick: v.picklist(FIRST_CLICKS),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const settings = defineStore<Settings>({
  key: 'minesweeper.settings',
  schema: settingsSchema,
  initial: {
    theme: 'default',
    cellSize: 0,
    singleClickChord: false,
    longPressMs: 350,
    questionMarks: true,
    firstClick: 'safe',
  },
});

const choiceSchema = v.object({
  width: integer(1, MAX_CUSTOM_SIDE),
  height: integer(1, MAX_CUSTOM_SIDE),
  mines: integer(),
  kind: v.picklist(['uniform', 'spread', 'no-guess']),
  bbbv: v.optional(bbbvRangeSchema),
});

export type BoardChoice = v.InferOutput<typeof choiceSchema>;

export const lastChoice = defineStore<BoardChoice>({
  key: 'minesweeper.choice',
  schema: choiceSchema,
  initial: { ...presets.easy, kind: 'uniform' },
});

/** Extends the high-contrast theme from the board to the windows around it. */
export function useContrast(): void {
  const { theme } = settings.value;
  useLayoutEffect(() => {
    setHighContrast(theme === 'contrast');
    return () => setHighContrast(false);
  }, [theme]);
}
