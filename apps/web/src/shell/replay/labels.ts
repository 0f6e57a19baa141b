import type { Replay } from '@games/minesweeper-core';
import { formatNumber } from '../language.ts';

const LONGEST_SEED_IN_NAME = 32;
// `meta` is whatever a file's author put there, of any size and depth.
const MOST_NOTES = 24;
const DEEPEST_NOTE = 2;
const LONGEST_TEXT = 200;

/** A seed is any text, so only its plain part goes into a file's name. */
export function replayFileName({ game, seed }: Pick<Replay, 'game' | 'seed'>): string {
  const plainSeed = (seed.slice(0, LONGEST_SEED_IN_NAME).match(/[a-z\d]+/gi) ?? []).join('-');
  return `${game}-${plainSeed || 'replay'}.json`;
}

/** Minutes, seconds and tenths. */
export function formatClock(ms: number): string {
  const tenths = Math.floor(ms / 100);
  return `${Math.floor(tenths / 600)}:${formatNumber((tenths % 600) / 10, 1).padStart(4, '0')}`;
}

export function formatSpeed(speed: number): string {
  return speed < 1 ? `1/${1 / speed}×` : `${speed}×`;
}

/** A replay's free-form notes as pairs of plain text. */
export function listNotes(meta: Replay['meta']): [string, string][] {
  return Object.entries(meta)
    .slice(0, MOST_NOTES)
    .map(([name, value]) => [shorten(name), describe(value)]);
}

export function shorten(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
}

function describe(value: unknown, depth = 0): string {
  if (typeof value !== 'object' || value === null) return shorten(String(value));
  if (depth === DEEPEST_NOTE) return '…';
  const parts = Object.entries(value)
    .slice(0, MOST_NOTES)
    .map(([key, item]) => (Array.isArray(value) ? '' : `${key}: `) + describe(item, depth + 1));
  return shorten(parts.join(', '));
}
