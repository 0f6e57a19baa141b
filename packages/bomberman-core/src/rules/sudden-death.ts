// Sudden death: walls fall one by one along an inward spiral, skipping the tiles that are already
// wall. The spiral is never stored: `spiralCell` computes its nth cell from the map's size.
// In fog every tile takes its turn, wall or not, or the timing would tell of walls out of sight.

import { cellAt, type Grid, has, Tile } from '../state/layout.ts';
import { bombOn, flameOn, removeRecord, type State } from '../state/state.ts';
import type { Rules } from '../types.ts';
import { removeBomb } from './bombs.ts';
import { type Events, eventAt } from './events.ts';

/** The bits of a spiral's number. Each mirrors spiral 0, which runs clockwise from the top left. */
enum Mirror {
  LeftRight = 1,
  TopBottom = 2,
  Diagonal = 4,
}

export function spiralCell(grid: Grid, spiral: number, index: number): number {
  const isTurned = (spiral & Mirror.Diagonal) !== 0;
  let long = isTurned ? grid.height : grid.width;
  let short = isTurned ? grid.width : grid.height;
  let ring = 0;
  let rest = index;
  for (; long > 2 && short > 2 && rest >= 2 * (long + short - 2); long -= 2, short -= 2, ring++) {
    rest -= 2 * (long + short - 2);
  }
  // Split what is left among the ring's four sides, in the order that they are walked.
  const out = Math.min(rest, long - 1);
  const across = Math.min(rest - out, short - 1);
  const back = Math.min(rest - out - across, long - 1);
  const home = rest - out - across - back;
  const x = ring + (isTurned ? across - home : out - back);
  const y = ring + (isTurned ? out - back : across - home);
  return cellAt(
    grid,
    spiral & Mirror.LeftRight ? grid.width - 1 - x : x,
    spiral & Mirror.TopBottom ? grid.height - 1 - y : y,
  );
}

/** The first place on the spiral, from `index` on, that is not wall yet; or the number of tiles. */
export function skipWalls({ tiles, setup, spiral }: State, index: number): number {
  let next = index;
  while (
    next < setup.width * setup.height &&
    has(tiles[spiralCell(setup, spiral, next)], Tile.Wall)
  )
    next++;
  return next;
}

/** How many walls have fallen once the game is at `tick`. */
export function wallsFallen({ suddenDeathTick, closeTicks }: Rules, tick: number): number {
  return tick < suddenDeathTick ? 0 : Math.floor((tick - suddenDeathTick) / closeTicks) + 1;
}

/** Players and enemies under the wall are left to the next steps of the tick. */
export function dropDueWall(state: State, events: Events): void {
  const { data, tiles, setup } = state;
  if ((state.tick - setup.rules.suddenDeathTick) % setup.rules.closeTicks !== 0) return;
  // A battle ends before the spiral does, since a player who is in stands on one of its tiles.
  state.spiralDone = setup.rules.sight
    ? wallsFallen(setup.rules, state.tick) - 1
    : skipWalls(state, state.spiralDone);
  const cell = spiralCell(setup, state.spiral, state.spiralDone);
  if (has(tiles[cell], Tile.Wall)) return;
  if (has(tiles[cell], Tile.Bomb)) removeBomb(state, bombOn(state, cell));
  if (has(tiles[cell], Tile.Flame)) {
    state.flamesEnd = removeRecord(
      data,
      flameOn(state, cell),
      state.setup.flameSize,
      state.flamesEnd,
    );
  }
  tiles[cell] = Tile.Wall;
  state.mapChanged = true;
  events?.push({ type: 'wall-fell', ...eventAt(state, cell) });
}
