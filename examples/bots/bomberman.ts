// A bot as a module, for the `turns` pace:
//   games simulate bomberman --set mode=battle --set pace=turns --set players=2 \
//     --bot examples/bots/bomberman.ts --bot random

import type { BombermanBot, BombermanView, Direction, Point } from '@games/bomberman-core';

const STEPS: [Direction, number, number][] = [
  ['up', 0, -1],
  ['down', 0, 1],
  ['left', -1, 0],
  ['right', 1, 0],
];

/** Runs from bombs, drops one beside a block if it can get away, and wanders otherwise. */
const bot: BombermanBot =
  ({ seat, rng }) =>
  (view) => {
    const random = rng.int(2 ** 30);
    const me = view.players[seat];
    if (!me) return {};
    if (isThreatened(me, view.bombs)) return { move: findShelter(view, me, view.bombs) };

    const isByBlock = STEPS.some(([, dx, dy]) => view.rows[me.y + dy]?.[me.x + dx] === '+');
    const away = isByBlock && me.bombsLeft > 0 && findShelter(view, me, [...view.bombs, me]);
    if (away) return { bomb: true, move: away };
    const calm = exits(view, me).filter((tile) => !isThreatened(tile, view.bombs));
    return { move: calm[random % calm.length]?.move };
  };

export default bot;

type Blast = Point & { range: number };
type Exit = Point & { move: Direction };

/** Errs on the safe side: it forgets that walls stop a blast. */
function isThreatened({ x, y }: Point, bombs: Blast[]): boolean {
  return bombs.some(
    (bomb) =>
      (bomb.x === x || bomb.y === y) && Math.abs(bomb.x - x) + Math.abs(bomb.y - y) <= bomb.range,
  );
}

function exits({ rows, bombs, flames }: BombermanView, from: Point): Exit[] {
  return STEPS.map(([move, dx, dy]) => ({ move, x: from.x + dx, y: from.y + dy })).filter(
    ({ x, y }) =>
      rows[y]?.[x] === '.' && ![...bombs, ...flames].some((at) => at.x === x && at.y === y),
  );
}

/** The first step of a shortest way out of every blast. */
function findShelter(view: BombermanView, from: Point, bombs: Blast[]): Direction | undefined {
  const queue = exits(view, from);
  for (const tile of queue) {
    if (!isThreatened(tile, bombs)) return tile.move;
    for (const { x, y } of exits(view, tile)) {
      const isSeen = [from, ...queue].some((at) => at.x === x && at.y === y);
      if (!isSeen) queue.push({ x, y, move: tile.move });
    }
  }
  return undefined;
}
