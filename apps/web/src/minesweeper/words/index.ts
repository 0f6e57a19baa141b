// Minesweeper's text in the player's language, and the formatting of its times and boards.

import { describeError } from '../../shell/files/problem.ts';
import { defineWords, formatDate, formatNumber } from '../../shell/i18n/language.ts';
import { notify } from '../../shell/notices.ts';
import { type BoardIdentity, type BoardType, formatRange } from '../board-type.ts';
import { en } from './en.ts';
import { pl } from './pl.ts';

export type Words = typeof en;

export const words = defineWords({ en, pl });

/** To the hundredth, rounded down as the timer is. */
export function formatTime(ms: number, t: Words): string {
  return t.seconds(formatNumber(Math.floor(ms / 10) / 100, 2));
}

export function formatPercent(share: number): string {
  return `${formatNumber(share * 100)}%`;
}

/** Such as "30×16, 99 mines, no guessing". */
export function nameBoard(board: BoardType, t: Words): string {
  const { width, height, mines, kind, autoFlag } = board;
  const rules = [t.kinds[kind], formatRange(board), autoFlag && t.autoFlag];
  return [`${width}×${height}`, t.mines(mines), ...rules].filter(Boolean).join(', ');
}

/** The same, but a daily board is named by its date. */
export function nameGame({ board, seed }: BoardIdentity, t: Words): string {
  return (board.kind === 'daily' && nameDaily(seed, t)) || nameBoard(board, t);
}

/** Names a daily board from its seed, or returns `undefined` if that is no date. */
export function nameDaily(seed: string, t: Words): string | undefined {
  // Local noon is on that date in every time zone.
  const noon = Date.parse(`${seed}T12:00`);
  return Number.isNaN(noon) ? undefined : `${formatDate(noon)}, ${t.kinds.daily}`;
}

/** Why a board could not be made or the solver did not answer, in the player's language. */
export function describeFailure(error: unknown): string {
  return describeError(error) || words.value.failure;
}

export function showFailure(error: unknown): undefined {
  notify(describeFailure(error), 'error');
}
