// The trainer's lessons, and the player's progress in each.

import * as v from 'valibot';
import { integer } from '../../shell/storage/schemas.ts';
import { defineStore } from '../../shell/storage/store.ts';

/** Easiest first. These names are in addresses and in saves. */
export const LESSONS = [
  'mines',
  'safe',
  '1-1',
  '1-2',
  '1-2-1',
  '1-2-2-1',
  'reduction',
  'groups',
  'counting',
] as const;

export type Lesson = (typeof LESSONS)[number];

const scoreSchema = v.object({
  tried: integer(),
  solved: integer(),
  streak: integer(),
  bestStreak: integer(),
});

export type Score = v.InferOutput<typeof scoreSchema>;

export const lessonScores = defineStore<Record<string, Score>>({
  key: 'minesweeper.lessons',
  schema: v.record(v.string(), scoreSchema),
  initial: {},
  // Totals cannot be added up, or importing a file twice would count it twice.
  merge(mine, other) {
    const merged = { ...mine };
    for (const [lesson, theirs] of Object.entries(other)) {
      const ours = mine[lesson] ?? theirs;
      const bestStreak = Math.max(ours.bestStreak, theirs.bestStreak);
      merged[lesson] = { ...(theirs.tried > ours.tried ? theirs : ours), bestStreak };
    }
    return merged;
  },
});
