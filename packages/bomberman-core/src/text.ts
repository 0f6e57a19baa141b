import {
  ENEMY_KINDS,
  ENEMY_SYMBOLS,
  POWER_UP_KINDS,
  POWER_UP_SYMBOLS,
  START_SYMBOLS,
} from './names.ts';
import type { BombermanView, PlayerView } from './types.ts';

/** The map in its own symbols, with `o` for a bomb, `*` for a flame and `%` for a burning block. */
export function formatView(view: BombermanView): string {
  const grid = view.rows.map((row) => [...row]);
  for (const { x, y, kind } of view.powerUps) {
    grid[y][x] = POWER_UP_SYMBOLS[POWER_UP_KINDS.indexOf(kind)];
  }
  for (const { x, y } of view.flames) grid[y][x] = grid[y][x] === '+' ? '%' : '*';
  for (const { x, y } of view.bombs) grid[y][x] = 'o';
  for (const { x, y, kind } of view.enemies) grid[y][x] = ENEMY_SYMBOLS[ENEMY_KINDS.indexOf(kind)];
  view.players.forEach(({ x, y, lives }, seat) => {
    if (lives > 0) grid[y][x] = START_SYMBOLS[seat];
  });
  const by = view.winner === null ? '' : ` by player ${START_SYMBOLS[view.winner]}`;
  return [
    ...grid.map((row) => row.join('')),
    `tick ${view.tick}, ${view.status}${by}`,
    ...view.players.map(formatPlayer),
  ].join('\n');
}

function formatPlayer({ lives, score, bombs, range, kick }: PlayerView, seat: number): string {
  const kit = `bombs ${bombs}, range ${range}${kick ? ', kick' : ''}`;
  return `player ${START_SYMBOLS[seat]}: lives ${lives}, score ${score}, ${kit}`;
}
