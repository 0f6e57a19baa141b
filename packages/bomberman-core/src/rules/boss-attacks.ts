// Where a boss aims: the tiles that each kind's attack covers, marked in `state.warned`.

import { BOSS_REACH } from '../setup/constants.ts';
import { Heading, stepX, stepY } from '../state/headings.ts';
import { cellAt, columnOf, type Grid, Mover, rowOf, Tile, terrainOf } from '../state/layout.ts';
import { bossPhase } from '../state/party.ts';
import { firstSeat, withoutFirstSeat } from '../state/seats.ts';
import { cellOfSeat, type State } from '../state/state.ts';
import type { BossKind } from '../types.ts';

export function markAttack(state: State, kind: BossKind): void {
  const { data, setup } = state;
  const centre = data[setup.bossAt + Mover.Cell];
  const phase = bossPhase(state);
  if (kind === 'golem') {
    // One ring round the body, or two.
    const reach = BOSS_REACH + phase;
    markArea(state, centre, -reach, reach, -reach, reach, 1);
    markArea(state, centre, -BOSS_REACH, BOSS_REACH, -BOSS_REACH, BOSS_REACH, 0);
  } else if (kind === 'dragon') {
    const aim =
      headingToNearestPlayer(state, centre, isAnywhere) || data[setup.bossAt + Mover.Facing];
    data[setup.bossAt + Mover.Facing] = aim;
    for (let heading = Heading.Up; heading <= Heading.Right; heading++) {
      if (phase === 2 || heading === aim) markLane(state, centre, heading);
    }
  } else {
    // A cross on each player: a small one for the hornet, and for the yeti a row, then a column too.
    const across = kind === 'hornet' ? phase : setup.width;
    const down = kind === 'hornet' ? phase : (phase - 1) * setup.height;
    for (let rest = state.aliveSeats; rest !== 0; rest = withoutFirstSeat(rest)) {
      markArea(state, cellOfSeat(state, firstSeat(rest)), -across, across, 0, 0, 1);
      markArea(state, cellOfSeat(state, firstSeat(rest)), 0, 0, -down, down, 1);
    }
  }
}

/** As wide as the body, from the body to the map's edge. */
function markLane(state: State, centre: number, heading: Heading): void {
  const near = BOSS_REACH + 1;
  const far = state.setup.width + state.setup.height;
  const isForward = stepX(heading) + stepY(heading) > 0;
  const first = isForward ? near : -far;
  const last = isForward ? far : -near;
  if (stepX(heading) === 0) markArea(state, centre, -BOSS_REACH, BOSS_REACH, first, last, 1);
  else markArea(state, centre, first, last, -BOSS_REACH, BOSS_REACH, 1);
}

/** Sets the mark of each floor tile in a rectangle, whose sides are counted from `origin`. */
function markArea(
  state: State,
  origin: number,
  left: number,
  right: number,
  top: number,
  bottom: number,
  mark: number,
): void {
  const { tiles, warned, setup } = state;
  const column = columnOf(setup, origin);
  const row = rowOf(setup, origin);
  for (let y = Math.max(row + top, 0); y <= row + bottom && y < setup.height; y++) {
    for (let x = Math.max(column + left, 0); x <= column + right && x < setup.width; x++) {
      const cell = cellAt(setup, x, y);
      if (terrainOf(tiles[cell]) === Tile.Floor) warned[cell] = mark;
      state.work++;
    }
  }
}

function isAnywhere(): boolean {
  return true;
}

/** Along the axis on which the nearest player is further off, or else the other, if `mayEnter` lets it. */
export function headingToNearestPlayer(
  state: State,
  from: number,
  mayEnter: (grid: Grid, cell: number) => boolean,
): Heading {
  const { setup } = state;
  let across = 0;
  let down = 0;
  let nearest = setup.width + setup.height;
  for (let rest = state.aliveSeats; rest !== 0; rest = withoutFirstSeat(rest)) {
    const cell = cellOfSeat(state, firstSeat(rest));
    const x = columnOf(setup, cell) - columnOf(setup, from);
    const y = rowOf(setup, cell) - rowOf(setup, from);
    if (Math.abs(x) + Math.abs(y) >= nearest) continue;
    nearest = Math.abs(x) + Math.abs(y);
    across = x;
    down = y;
  }
  let best = Heading.None;
  let most = 0;
  for (let heading = Heading.Up; heading <= Heading.Right; heading++) {
    const gain = across * stepX(heading) + down * stepY(heading);
    if (gain <= most || !mayEnter(setup, from + setup.cellSteps[heading])) continue;
    best = heading;
    most = gain;
  }
  return best;
}
