// What a player can do with bombs in a view: place, kick, throw, lay a line or detonate. The `after`
// functions return a copy of the view with the bombs as that action leaves them, or `undefined` if
// it would do nothing.

import type { Point } from '@games/kernel';
import { isKickable } from '../rules/kicks.ts';
import { landingCell } from '../rules/throws.ts';
import { directionOf, type Heading, headingOf, stepX, stepY } from '../state/headings.ts';
import { cellAt, columnOf, isWalkable, rowOf, Tile } from '../state/layout.ts';
import type { BombermanView, BombView, PlayerView } from '../types.ts';
import { indexAt, isOccupied, tileNextTick } from '../view/queries.ts';

function hasBombInHand({ bombsLeft, disease }: PlayerView): boolean {
  return bombsLeft > 0 && disease !== 'no-bombs';
}

export function canPlaceBomb(view: BombermanView, player: PlayerView): boolean {
  if (!hasBombInHand(player) || indexAt(view.bombs, player.x, player.y) >= 0) return false;
  return !player.ghost || tileNextTick(view, player.x, player.y) === Tile.Floor;
}

export function canDetonate({ bombs, floor }: BombermanView, seat: number): boolean {
  return floor !== undefined && bombs.some(({ remote, owner }) => remote && owner === seat);
}

export function canKick(view: BombermanView, player: PlayerView, heading: Heading): boolean {
  if (!player.kick || player.strideTicks > 0) return false;
  const index = indexAt(view.bombs, player.x + stepX(heading), player.y + stepY(heading));
  if (index < 0) return false;
  const { dx, dy, sliding } = view.bombs[index];
  return (
    isKickable(heading, headingOf(sliding), dx + dy) &&
    hasRoomForBomb(view, player.x + 2 * stepX(heading), player.y + 2 * stepY(heading))
  );
}

function hasRoomForBomb(view: BombermanView, x: number, y: number): boolean {
  return isWalkable(tileNextTick(view, x, y)) && !isOccupied(view, x, y);
}

function hasRoomOnCell(view: BombermanView, cell: number): boolean {
  return hasRoomForBomb(view, columnOf(view, cell), rowOf(view, cell));
}

export function afterKick(
  view: BombermanView,
  player: PlayerView,
  heading: Heading,
): BombermanView | undefined {
  if (!canKick(view, player, heading)) return undefined;
  const index = indexAt(view.bombs, player.x + stepX(heading), player.y + stepY(heading));
  return withChangedBomb(view, index, { sliding: directionOf(heading), carried: false });
}

export function afterThrow(view: BombermanView, seat: number): BombermanView | undefined {
  const player = view.players[seat];
  if (!player.throw) return undefined;
  const heading = headingOf(player.facing);
  let index = indexAt(view.bombs, player.x, player.y);
  if (index < 0) index = indexAt(view.bombs, player.x + stepX(heading), player.y + stepY(heading));
  if (index < 0) return undefined;
  const from = cellAt(view, view.bombs[index].x, view.bombs[index].y);
  const to = landingCell(view, from, heading, hasRoomOnCell, view);
  if (to === from) return undefined;
  const place = { x: columnOf(view, to), y: rowOf(view, to), dx: 0, dy: 0 };
  return withChangedBomb(view, index, { ...place, sliding: null, carried: false });
}

/** `fuseTicks` is for the new bombs, and matters only to a caller who goes on to predict blasts. */
export function afterLine(
  view: BombermanView,
  seat: number,
  fuseTicks = 1,
): BombermanView | undefined {
  const player = view.players[seat];
  if (!player.line || !hasBombInHand(player)) return undefined;
  if (view.bombs[indexAt(view.bombs, player.x, player.y)]?.owner !== seat) return undefined;
  const heading = headingOf(player.facing);
  const tiles: Point[] = [];
  for (let ahead = 1; ahead <= player.bombsLeft; ahead++) {
    const tile = { x: player.x + ahead * stepX(heading), y: player.y + ahead * stepY(heading) };
    if (!hasRoomForBomb(view, tile.x, tile.y)) break;
    tiles.push(tile);
  }
  return tiles.length > 0 ? withNewBombs(view, seat, tiles, fuseTicks) : undefined;
}

export function newBomb(
  view: BombermanView,
  owner: number,
  { x, y }: Point,
  fuseTicks: number,
): BombView {
  const { range, pierce, remote } = view.players[owner];
  return {
    x,
    y,
    id: 0,
    owner,
    range,
    fuseTicks,
    sliding: null,
    dx: 0,
    dy: 0,
    remote,
    pierce,
    carried: false,
  };
}

export function withNewBombs(
  view: BombermanView,
  owner: number,
  tiles: readonly Point[],
  fuseTicks: number,
): BombermanView {
  const added = tiles.map((tile) => newBomb(view, owner, tile, fuseTicks));
  const players = view.players.map((player, seat) =>
    seat === owner ? { ...player, bombsLeft: player.bombsLeft - tiles.length } : player,
  );
  return { ...view, players, bombs: [...view.bombs, ...added] };
}

function withChangedBomb(
  view: BombermanView,
  index: number,
  change: Partial<BombView>,
): BombermanView {
  return {
    ...view,
    bombs: view.bombs.map((bomb, each) => (each === index ? { ...bomb, ...change } : bomb)),
  };
}
