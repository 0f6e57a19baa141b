// A boss: a body of 3×3 tiles that passes over everything. It roams, stands still to signal an
// attack, and then sets the signalled tiles on fire. Which tiles those are is in boss-attacks.ts.

import { nextBelow, type Point } from '@games/kernel';
import {
  BOSS_MARGIN,
  BOSS_PHASE_2_ROAM_STEPS,
  BOSS_POINTS,
  BOSS_REACH,
  BOSS_RECOVERY_STEPS,
  BOSS_ROAM_STEPS,
  BOSS_WARNING_STEPS,
} from '../setup/constants.ts';
import { BOSSES } from '../setup/tables.ts';
import { Heading } from '../state/headings.ts';
import {
  columnOf,
  type Grid,
  has,
  Mover,
  Party,
  rowOf,
  Shape,
  scoreAt,
  Tile,
} from '../state/layout.ts';
import { bossPhase } from '../state/party.ts';
import { firstSeat, listSeats, withoutFirstSeat, withSeat } from '../state/seats.ts';
import { flameOn, ownerTicksOf, type State } from '../state/state.ts';
import type { BossKind } from '../types.ts';
import { burnFloor } from './blasts.ts';
import { headingToNearestPlayer, markAttack } from './boss-attacks.ts';
import { type Events, eventAt, pointOf } from './events.ts';
import { continueMove, placeMover, startMove } from './movement.ts';

/** The tile flags that stop a boss. */
const NO_OBSTACLES = Tile.Floor;

export function addBoss(
  state: State,
  kind: BossKind,
  cell: number,
  health = BOSSES[kind].health,
): void {
  state.party[Party.BossHealth] = health;
  placeMover(state, state.setup.bossAt, cell, bossMoveTicks(state, kind));
  startRoaming(state);
}

function bossMoveTicks(state: State, kind: BossKind): number {
  return (BOSSES[kind].stepsPerTile + 1 - bossPhase(state)) * state.setup.rules.moveTicks;
}

function startRoaming(state: State): void {
  const steps = bossPhase(state) === 1 ? BOSS_ROAM_STEPS : BOSS_PHASE_2_ROAM_STEPS;
  state.party[Party.BossAttackFrom] = state.tick + steps * state.setup.rules.moveTicks;
  state.party[Party.BossStrikeAt] = 0;
  state.warned.fill(0);
}

function bossCell({ data, setup }: State): number {
  return data[setup.bossAt + Mover.Cell];
}

export function isUnderBoss(state: State, cell: number): boolean {
  const { setup } = state;
  const across = Math.abs(columnOf(setup, cell) - columnOf(setup, bossCell(state)));
  const down = Math.abs(rowOf(setup, cell) - rowOf(setup, bossCell(state)));
  return Math.max(across, down) <= BOSS_REACH;
}

/** Whether a boss's centre may be on a cell. */
export function hasRoomForBoss(grid: Grid, cell: number): boolean {
  const x = columnOf(grid, cell);
  const y = rowOf(grid, cell);
  return Math.min(x, y, grid.width - 1 - x, grid.height - 1 - y) >= BOSS_MARGIN;
}

export function moveBoss(state: State, kind: BossKind, events: Events): void {
  const { data, party, tick, setup } = state;
  const boss = setup.bossAt;
  state.work += 16;
  if (data[boss + Mover.Offset] !== 0) {
    continueMove(state, boss, NO_OBSTACLES);
  } else if (tick < party[Party.BossAttackFrom]) {
    const heading = BOSSES[kind].chases
      ? headingToNearestPlayer(state, bossCell(state), hasRoomForBoss)
      : wander(state);
    startMove(state, boss, heading, data[boss + Mover.MoveTicks], NO_OBSTACLES);
  } else if (party[Party.BossStrikeAt] === 0) {
    party[Party.BossStrikeAt] = tick + BOSS_WARNING_STEPS * setup.rules.moveTicks;
    markAttack(state, kind);
    events?.push({ type: 'boss-warned', ...eventAt(state, bossCell(state)), kind });
  }
}

/** Straight on three times in four, and otherwise any way. It waits a tick if there is no room. */
function wander(state: State): Heading {
  const { data, party, setup } = state;
  const turns = nextBelow(party, Party.BossStream, 4) === 0;
  const facing = data[setup.bossAt + Mover.Facing];
  if (!turns && hasRoomForBoss(setup, bossCell(state) + setup.cellSteps[facing])) return facing;
  const heading = Heading.Up + nextBelow(party, Party.BossStream, 4);
  return hasRoomForBoss(setup, bossCell(state) + setup.cellSteps[heading]) ? heading : Heading.None;
}

/** Sets the signalled tiles on fire, if it is time. */
export function strikeIfDue(state: State, kind: BossKind, events: Events): void {
  const { party, warned, setup } = state;
  if (state.tick !== party[Party.BossStrikeAt]) return;
  const tiles: Point[] | undefined = events && [];
  for (let cell = warned.indexOf(1); cell >= 0; cell = warned.indexOf(1, cell + 1)) {
    tiles?.push(pointOf(state, cell));
    // The boss owns flames as the seat after the last.
    burnFloor(state, cell, setup.seatCount, Shape.Cross, events);
    state.work += 4;
  }
  state.work += warned.length >> 3;
  // The flames may have reached a bomb.
  state.nextBlastTick = state.tick;
  startRoaming(state);
  if (tiles)
    events?.push({ type: 'boss-attacked', ...eventAt(state, bossCell(state)), kind, tiles });
}

/** Takes one health if a player's flame is under the body. */
export function hurtBoss(state: State, kind: BossKind, events: Events): void {
  const { data, words, party, tick, setup } = state;
  const attackers = tick < party[Party.BossVulnerableFrom] ? 0 : seatsBurningBoss(state);
  if (attackers === 0) return;
  for (let rest = attackers; rest !== 0; rest = withoutFirstSeat(rest)) {
    words[scoreAt(firstSeat(rest))] += BOSS_POINTS;
  }
  const health = --party[Party.BossHealth];
  party[Party.BossVulnerableFrom] =
    tick + setup.rules.flameTicks + BOSS_RECOVERY_STEPS * setup.rules.moveTicks;
  data[setup.bossAt + Mover.MoveTicks] = bossMoveTicks(state, kind);
  events?.push({
    type: 'boss-hit',
    ...eventAt(state, bossCell(state)),
    kind,
    health,
    phase: bossPhase(state),
    seats: listSeats(attackers),
  });
  if (health > 0) return;
  state.warned.fill(0);
  events?.push({ type: 'boss-killed', ...eventAt(state, bossCell(state)), kind });
}

function seatsBurningBoss(state: State): number {
  const { tiles, setup } = state;
  let seats = 0;
  for (let down = -BOSS_REACH; down <= BOSS_REACH; down++) {
    for (let across = -BOSS_REACH; across <= BOSS_REACH; across++) {
      const cell = bossCell(state) + down * setup.cellSteps[Heading.Down] + across;
      if (!has(tiles[cell], Tile.Flame)) continue;
      const flame = flameOn(state, cell);
      for (let seat = 0; seat < setup.seatCount; seat++) {
        if (ownerTicksOf(state, flame, seat) > 0) seats = withSeat(seats, seat);
      }
    }
  }
  return seats;
}
