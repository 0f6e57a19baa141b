import { formatNumber } from '../../shell/language.ts';
import type { BoardType } from '../schemas.ts';
import type { Words } from './index.ts';

/** To the hundredth, rounded down as the timer is. */
export function formatTime(ms: number, t: Words): string {
  return t.seconds(formatNumber(Math.floor(ms / 10) / 100, 2));
}

export function formatPercent(share: number): string {
  return `${formatNumber(share * 100)}%`;
}

/** Such as "30×16, 99 mines, no guessing". */
export function nameBoard({ width, height, mines, kind }: BoardType, t: Words): string {
  return [`${width}×${height}`, t.mines(mines), t.kinds[kind]].filter(Boolean).join(', ');
}
