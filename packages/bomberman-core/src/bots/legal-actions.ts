// Lists the actions that would have an effect, from a view and a seat.

import { badOption } from '@games/kernel';
import { Action } from '../rules/actions.ts';
import { directionOf, Heading } from '../state/headings.ts';
import type { BombermanView } from '../types.ts';
import { canMove } from '../view/queries.ts';
import { shorten } from '../view/view.ts';
import { afterLine, afterThrow, canDetonate, canKick, canPlaceBomb } from './bomb-actions.ts';
import { playerIn } from './checks.ts';
import { keyFor } from './party/queries.ts';

/**
 * In rising order: idle, and each action whose every part takes effect if nobody else acts. The
 * engine accepts the others too. Given an earlier list, it overwrites and returns that one.
 */
export function legalActions(view: BombermanView, seat: number, reuse: number[] = []): number[] {
  const player = playerIn(view, seat);
  if (!Array.isArray(reuse)) throw badOption('reuse', 'a list', reuse);
  let count = 1;
  reuse[0] = Action.Idle;
  if (view.status === 'playing' && player.lives > 0) {
    count = addMovesAndBombs(reuse, 0, Action.Idle, view, seat);
    // The engine applies `use` first, and a throw can clear the way for a bomb or a move.
    const used = afterThrow(view, seat) ?? (canDetonate(view, seat) ? view : undefined);
    if (used) count = addMovesAndBombs(reuse, count, Action.Use, used, seat);
  }
  shorten(reuse, count);
  return reuse;
}

/** Writes `base` with each move, then with a bomb and each move. Returns the list's new length. */
function addMovesAndBombs(
  list: number[],
  start: number,
  base: number,
  view: BombermanView,
  seat: number,
): number {
  const end = addMoves(list, start, base, view, seat);
  if (canPlaceBomb(view, view.players[seat])) {
    for (let index = start; index < end; index++)
      list[end + index - start] = list[index] + Action.Bomb;
    return 2 * end - start;
  }
  const withLine = afterLine(view, seat);
  return withLine ? addMoves(list, end, base + Action.Bomb, withLine, seat) : end;
}

function addMoves(
  list: number[],
  start: number,
  base: number,
  view: BombermanView,
  seat: number,
): number {
  const player = view.players[seat];
  let end = start;
  list[end++] = base;
  for (let key = Heading.Up; key <= Heading.Right; key++) {
    if (canMove(view, seat, directionOf(key)) || canKick(view, player, keyFor(player, key))) {
      list[end++] = base + key;
    }
  }
  return end;
}
