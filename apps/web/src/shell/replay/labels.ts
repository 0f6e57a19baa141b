// The viewer's texts that are made from a replay: its file name, clock, result and notes.

import type { Replay } from '@games/kernel/contract';
import type { GameModule } from '../game-module.ts';
import { formatNumber } from '../i18n/language.ts';
import type { Playback } from './playback.ts';
import { words } from './words.ts';

const MAX_SEED_IN_NAME = 32;
// `meta` is whatever a file's author put there, of any size and depth.
const MAX_NOTES = 24;
const MAX_NOTE_DEPTH = 2;
const MAX_TEXT_LENGTH = 200;
const MAX_NAME_LENGTH = 60;

/** A seed is any text, so only its plain part goes into a file's name. */
export function replayFileName({ game, seed }: Pick<Replay, 'game' | 'seed'>): string {
  const plainSeed = (seed.slice(0, MAX_SEED_IN_NAME).match(/[a-z\d]+/gi) ?? []).join('-');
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

export function formatResult({ result, config, meta }: Playback, game: GameModule): string {
  const described = result && game.describeResult?.(result, config, namesOf(meta));
  return described ?? words.value.results[result?.status ?? 'playing'];
}

/** Who played each seat, where the replay says: the people of an online game, or a run's bots. */
export function namesOf({ names, bots }: Replay['meta']): (string | undefined)[] {
  const list = names ?? bots;
  if (!Array.isArray(list)) return [];
  return list
    .slice(0, MAX_NOTES)
    .map((name) => (typeof name === 'string' && name ? shorten(name, MAX_NAME_LENGTH) : undefined));
}

/** A replay's free-form notes as pairs of plain text. */
export function listNotes(meta: Replay['meta']): [string, string][] {
  return Object.entries(meta)
    .slice(0, MAX_NOTES)
    .map(([name, value]) => [shorten(name), describe(value)]);
}

export function shorten(text: string, length = MAX_TEXT_LENGTH): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

function describe(value: unknown, depth = 0): string {
  if (typeof value !== 'object' || value === null) return shorten(String(value));
  if (depth === MAX_NOTE_DEPTH) return '…';
  const parts = Object.entries(value)
    .slice(0, MAX_NOTES)
    .map(([key, item]) => (Array.isArray(value) ? '' : `${key}: `) + describe(item, depth + 1));
  return shorten(parts.join(', '));
}
