import { presets } from '@games/minesweeper-core';
import * as v from 'valibot';
import { integer } from '../shell/schemas.ts';
import { defineStore } from '../shell/store.ts';
import { MAX_CELL } from './board/geometry.ts';
import { THEME_NAMES } from './board/themes.ts';

export const LONG_PRESS_MS = { min: 150, max: 1000 };
export const FIRST_CLICKS = ['safe', 'opening', 'any'] as const;
export const MAX_CUSTOM_SIDE = 200;

const settingsSchema = v.object({
  theme: v.picklist(THEME_NAMES),
  /** In CSS pixels; 0 fits the board to the window. */
  cellSize: integer(0, MAX_CELL),
  singleClickChord: v.boolean(),
  longPressMs: integer(LONG_PRESS_MS.min, LONG_PRESS_MS.max),
  questionMarks: v.boolean(),
  firstClick: v.picklist(FIRST_CLICKS),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const settings = defineStore<Settings>({
  key: 'minesweeper.settings',
  version: 1,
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
});

/** What the start screen asks for. */
export type Choice = v.InferOutput<typeof choiceSchema>;

export const lastChoice = defineStore<Choice>({
  key: 'minesweeper.choice',
  version: 1,
  schema: choiceSchema,
  initial: { ...presets.easy, kind: 'uniform' },
});
