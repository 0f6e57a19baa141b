// Estimates how likely a player of the classic game is to lose a life, from a view: by the number of
// refuges that it can reach ahead of the enemies, and by whether it can hold them off with bombs.

import type { BombermanView, PlayerView } from '../../types.ts';
import { NEVER, NO_NODE } from '../constants.ts';
import type { Maps } from '../maps.ts';
import { isRefuge, refugeOn } from '../nav-grid.ts';

export const DOOMED = 1;
/** A player who can be back at its bomb's tile before any enemy can bar the way there again. */
const HOLDING_FACTOR = 0.15;
/** The enemies could be everywhere that the player can, before it has a bomb again. */
const DEFENCELESS_FACTOR = 3;
const NEARLY_DOOMED = 0.95;

/**
 * From 0 to `DOOMED`. The grid and the enemies of `maps` must be up to date. `bombTile` is that of
 * the player's latest bomb, or −1. With `isExtra`, the grid has that bomb and the view does not.
 */
export function riskOf(
  maps: Maps,
  view: BombermanView,
  me: PlayerView,
  bombTile: number,
  isExtra: boolean,
): number {
  const { grid, routes } = maps;
  let refuges = 0;
  let safeTicks = 0;
  routes.begin(me, 0);
  for (let node = routes.next(); node !== NO_NODE; node = routes.next()) {
    if (!isRefuge(node)) continue;
    safeTicks = Math.max(safeTicks, routes.deadline(node));
    if (safeTicks === NEVER) return 0;
    refuges++;
  }
  if (refuges === 0) return DOOMED;
  const share = 2 / (1.1 + refuges);
  const risk = share * share;
  if (bombTile >= 0 && grid.opensIn[bombTile] > 0) {
    const again = refugeOn(bombTile);
    if (routes.arrivals[again] + me.moveTicks < routes.deadline(again))
      return HOLDING_FACTOR * risk;
  }
  if (me.bombsLeft > (isExtra ? 1 : 0)) return risk;
  const { clearsIn } = grid.danger;
  let armedIn = isExtra ? clearsIn[bombTile] : NEVER;
  for (const bomb of view.bombs) armedIn = Math.min(armedIn, clearsIn[grid.tileOf(bomb)]);
  return safeTicks < armedIn ? Math.min(DEFENCELESS_FACTOR * risk, NEARLY_DOOMED) : risk;
}
