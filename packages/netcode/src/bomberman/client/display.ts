// Composes the view to draw from two others. Own moves, bombs, flames and enemies come from the
// predicted view, since a player must dodge them on time. Lives, items, scores and other players come
// from the confirmed one. A mover that was drawn in the wrong place glides to the right one.

import type {
  BombermanEvent,
  BombermanView,
  BombView,
  EnemyView,
  MoverView,
  Point,
} from '@games/bomberman-core';

type Placed = Pick<MoverView, 'x' | 'y' | 'dx' | 'dy'>;
type Walker = MoverView & { moveTicks: number };

/**
 * In tiles. Beyond this distance, an entity is taken to be a different one, or to have teleported.
 */
const MAX_MATCH_DISTANCE = 2;
/** How many times its own speed a mover may glide at. */
const GLIDE_SPEED = 1.5;

const exact = ({ x, y, dx, dy }: Placed): Point => ({ x: x + dx, y: y + dy });

function distance(one: Placed, other: Placed): number {
  const [from, to] = [exact(one), exact(other)];
  return Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
}

export function composeView(
  predicted: BombermanView,
  confirmed: BombermanView,
  ownSeats: readonly number[],
  before: BombermanView,
): BombermanView {
  const players = confirmed.players.map((player, seat) => {
    if (player.lives === 0) return player;
    const moved = ownSeats.includes(seat) ? withMotionOf(player, predicted.players[seat]) : player;
    const last = before.players[seat];
    return glide(moved, last?.hidden ? undefined : last);
  });
  const { boss } = confirmed;
  return {
    ...predicted,
    players,
    powerUps: confirmed.powerUps,
    bombs: matchToPrevious(predicted.bombs, before.bombs, (bomb) => bomb.owner).map(
      ([bomb]) => bomb,
    ),
    enemies: composeEnemies(predicted.enemies, confirmed.enemies.length, before.enemies),
    ...(boss !== undefined && {
      boss: boss && glide(withMotionOf(boss, predicted.boss ?? before.boss), before.boss),
    }),
  };
}

function withMotionOf<Mover extends MoverView>(mover: Mover, other?: MoverView | null): Mover {
  const { x, y, dx, dy, facing, strideTicks, strideTicksLeft } = other ?? mover;
  return { ...mover, x, y, dx, dy, facing, strideTicks, strideTicksLeft };
}

function glide<Mover extends Walker>(mover: Mover, last: Walker | null | undefined): Mover {
  if (!last) return mover;
  const gap = distance(mover, last);
  const strides = [mover.moveTicks, mover.strideTicks, last.strideTicks].filter(Boolean);
  const reach = GLIDE_SPEED / Math.min(...strides);
  if (gap <= reach || gap > MAX_MATCH_DISTANCE) return mover;
  const [from, to] = [exact(last), exact(mover)];
  const left = 1 - reach / gap;
  const [dx, dy] = [mover.dx + (from.x - to.x) * left, mover.dy + (from.y - to.y) * left];
  return { ...mover, dx, dy };
}

/** An enemy whose death is only predicted stays where it was. */
function composeEnemies(predicted: EnemyView[], alive: number, before: EnemyView[]): EnemyView[] {
  const pairs = matchToPrevious(predicted, before, (enemy) => enemy.kind);
  const missing = before.filter((enemy) => !pairs.some(([, last]) => last === enemy));
  return [
    ...pairs.map(([enemy, last]) => glide(enemy, last)),
    ...missing.slice(0, Math.max(0, alive - pairs.length)),
  ];
}

/**
 * Pairs each bomb or enemy with the nearest of its kind in the previous view, and gives it that
 * one's id. The engine's ids are not stable, since fog and rollbacks reassign them.
 */
function matchToPrevious<Entity extends BombView | EnemyView>(
  entities: Entity[],
  before: Entity[],
  kindOf: (entity: Entity) => unknown,
): [Entity, Entity | undefined][] {
  const candidates = entities.flatMap((entity) =>
    before
      .filter(
        (last) => kindOf(last) === kindOf(entity) && distance(entity, last) <= MAX_MATCH_DISTANCE,
      )
      .map((last) => ({ entity, last, gap: distance(entity, last) })),
  );
  const lastOf = new Map<Entity, Entity>();
  const taken = new Set<Entity>();
  for (const { entity, last } of candidates.sort((a, b) => a.gap - b.gap)) {
    if (lastOf.has(entity) || taken.has(last)) continue;
    lastOf.set(entity, last);
    taken.add(last);
  }
  let freeId = Math.max(-1, ...before.map(({ id }) => id)) + 1;
  return entities.map((entity) => {
    const last = lastOf.get(entity);
    return [{ ...entity, id: last?.id ?? freeId++ }, last];
  });
}

/** Gives an event the displayed tick, and a killed enemy the id under which it was drawn. */
export function toDisplayedEvent(
  event: BombermanEvent,
  view: BombermanView,
  before: BombermanView,
): BombermanEvent {
  const { tick } = view;
  if (event.type !== 'enemy-killed') return { ...event, tick };
  const gap = (enemy: EnemyView): number => distance(enemy, { ...event, dx: 0, dy: 0 });
  const [nearest] = before.enemies
    .filter((enemy) => enemy.kind === event.kind && gap(enemy) <= MAX_MATCH_DISTANCE)
    .sort((a, b) => gap(a) - gap(b));
  return { ...event, tick, id: nearest?.id ?? -1 };
}
