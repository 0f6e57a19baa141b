// How the Minesweeper commands print cells, risks and times.

import type { Point } from '@games/minesweeper-core';

export function formatCell({ x, y }: Point): string {
  return `${x},${y}`;
}

/** A chance as a percentage. It is never rounded to 0% or 100%, and `~` marks an estimate. */
export function formatRisk(chance: number, isExact = true): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  const percent = Math.min(99.9, Math.max(0.1, chance * 100));
  return `${isExact ? '' : '~'}${percent.toFixed(1)}%`;
}

export function formatSeconds(milliseconds: number): string {
  return `${(milliseconds / 1000).toFixed(3)} s`;
}
