// Cuts a tick's events down to those that someone in fog can see.

import type { Point } from '@games/kernel';
import { TerrainCode } from '../setup/tables.ts';
import type { BombermanEvent, BombermanView } from '../types.ts';

/**
 * The events on tiles that any of the views shows. A blast keeps only its seen tiles, and if its
 * centre is unseen it is placed on the first of them.
 */
export function eventsInSight(
  events: readonly BombermanEvent[],
  ...views: BombermanView[]
): BombermanEvent[] {
  const isSeen = ({ x, y }: Point): boolean =>
    views.some(({ rows }) => rows[y]?.charCodeAt(x) !== TerrainCode.Unseen);
  return events.flatMap((event): BombermanEvent[] => {
    if (event.type === 'ended') return [event];
    if ('tiles' in event) {
      const tiles = event.tiles.filter(isSeen);
      const centre = isSeen(event) ? event : tiles[0];
      return centre ? [{ ...event, x: centre.x, y: centre.y, tiles }] : [];
    }
    return isSeen(event) && (!('to' in event) || isSeen(event.to)) ? [event] : [];
  });
}
