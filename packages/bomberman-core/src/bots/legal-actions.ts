import { badOption } from '@games/kernel';
import { Action } from '../actions.ts';
import { canMove, indexAt, isFloorNextTick } from '../can-move.ts';
import { directionOf, Heading, stepX, stepY } from '../names.ts';
import type { BombermanView, PlayerView } from '../types.ts';
import { shorten } from '../view.ts';
import { playerIn } from './checks.ts';
import { isOccupied } from './views.ts';

/**
 * In rising order: idle, and each action whose every part takes effect if nobody else acts. The
 * engine accepts the others too. Given an earlier list, it overwrites and returns that one.
 */
export function legalActions(view: BombermanView, seat: number, reuse: number[] = []): number[] {
  const player = playerIn(view, seat);
  if (!Array.isArray(reuse)) throw badOption('reuse', 'a list', reuse);
  let count = 0;
  reuse[count++] = Action.Idle;
  if (view.status === 'playing' && player.lives > 0) {
    for (let heading = Heading.Up; heading <= Heading.Right; heading++) {
      if (canMove(view, seat, directionOf(heading)) || canKick(view, player, heading)) {
        reuse[count++] = heading;
      }
    }
    if (player.bombsLeft > 0 && indexAt(view.bombs, player.x, player.y) < 0) {
      for (let move = 0, moves = count; move < moves; move++) {
        reuse[count++] = reuse[move] + Action.Bomb;
      }
    }
  }
  shorten(reuse, count);
  return reuse;
}

function canKick(view: BombermanView, player: PlayerView, heading: Heading): boolean {
  if (!player.kick || player.strideTicks > 0) return false;
  const index = indexAt(view.bombs, player.x + stepX(heading), player.y + stepY(heading));
  if (index < 0) return false;
  const { dx, dy, sliding } = view.bombs[index];
  if (dx !== 0 || dy !== 0 || sliding === directionOf(heading)) return false;
  const x = player.x + 2 * stepX(heading);
  const y = player.y + 2 * stepY(heading);
  return isFloorNextTick(view, x, y) && indexAt(view.bombs, x, y) < 0 && !isOccupied(view, x, y);
}
