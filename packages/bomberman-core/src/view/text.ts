// Draws a view as text, for terminals and failed tests.

import { BOSS_REACH } from '../setup/constants.ts';
import { ENEMIES, LASTING_ITEMS, MAP_SYMBOLS, POWER_UPS } from '../setup/tables.ts';
import type { BombermanView, PlayerView } from '../types.ts';

/**
 * The map in its own symbols, with `o` for a bomb, `*` for a flame, `%` for a burning block and `!`
 * where a boss is about to strike.
 */
export function formatView(view: BombermanView): string {
  const { floor, boss } = view;
  const grid = view.rows.map((row, y) =>
    [...row].map((terrain, x) => (floor && terrain === MAP_SYMBOLS.floor ? floor[y][x] : terrain)),
  );
  for (const { x, y } of view.warnings ?? []) grid[y][x] = '!';
  for (const { x, y, kind } of view.powerUps) grid[y][x] = POWER_UPS[kind].symbol;
  for (const { x, y } of view.flames) grid[y][x] = grid[y][x] === '+' ? '%' : '*';
  for (const { x, y } of view.bombs) grid[y][x] = 'o';
  for (const { x, y, kind } of view.enemies) grid[y][x] = ENEMIES[kind].symbol;
  for (let down = -BOSS_REACH; boss && down <= BOSS_REACH; down++) {
    grid[boss.y + down].fill(MAP_SYMBOLS.boss, boss.x - BOSS_REACH, boss.x + BOSS_REACH + 1);
  }
  view.players.forEach(({ x, y, lives }, seat) => {
    if (lives > 0) grid[y][x] = MAP_SYMBOLS.starts[seat];
  });
  const winners = view.winners ?? (view.winner === null ? [] : [view.winner]);
  const names = winners.map((seat) => seat + 1).join(', ');
  const by = names && ` by ${winners.length > 1 ? 'players' : 'player'} ${names}`;
  return [
    ...grid.map((row) => row.join('')),
    `tick ${view.tick}, ${view.status}${by}`,
    ...view.players.map((player, seat) => `player ${seat + 1}: ${describePlayer(player)}`),
    ...(boss ? [`${boss.kind}: health ${boss.health} of ${boss.maxHealth}`] : []),
  ].join('\n');
}

function describePlayer(player: PlayerView): string {
  const { team, hidden, lives, score, bombs, range, kick, shieldTicks, disease } = player;
  return [
    team !== undefined && `team ${team}`,
    hidden ? 'unseen' : `lives ${lives}, score ${score}, bombs ${bombs}, range ${range}`,
    kick && 'kick',
    ...LASTING_ITEMS.filter((item) => player[item]),
    shieldTicks && 'shield',
    disease && `disease ${disease}`,
  ]
    .filter(Boolean)
    .join(', ');
}
