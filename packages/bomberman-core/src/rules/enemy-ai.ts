// Chooses where an enemy goes from a tile's centre: by line of sight, by a breadth-first search of
// limited depth, or at random. It looks only at the present state, and returns a heading.

import { nextBelow } from '@games/kernel';
import { CHASE_TILES } from '../setup/constants.ts';
import { ENEMY_KINDS } from '../setup/tables.ts';
import { Heading, opposite } from '../state/headings.ts';
import {
  Bomb,
  columnOf,
  Enemy,
  has,
  isWalkable,
  Mover,
  rowOf,
  Tile,
  Trait,
  Word,
} from '../state/layout.ts';
import { hasTrait } from '../state/party.ts';
import { firstSeat, withoutFirstSeat } from '../state/seats.ts';
import { cellOfSeat, isPlayerOn, type State } from '../state/state.ts';
import { blastReach } from './blasts.ts';

type CellTest = (state: State, cell: number) => boolean;

export function chooseHeading(state: State, enemy: number): Heading {
  const { data, setup } = state;
  const cell = data[enemy + Mover.Cell];
  const facing = data[enemy + Mover.Facing];
  const kind = ENEMY_KINDS[data[enemy + Enemy.Kind]];
  state.work += 8;
  if (kind === 'evader' && isInBombLine(state, cell)) {
    return findPath(state, cell, isUnlit, isSafe) || wander(state, cell, facing, isUnlit);
  }
  const mayEnter = kind === 'evader' ? isSafe : isOpen;
  // A search is costly, so it needs a player on another tile who is in line, or in range.
  for (
    let rest = kind === 'drifter' ? 0 : state.aliveSeats;
    rest !== 0;
    rest = withoutFirstSeat(rest)
  ) {
    const target = cellOfSeat(state, firstSeat(rest));
    const across = Math.abs(columnOf(setup, target) - columnOf(setup, cell));
    const down = Math.abs(rowOf(setup, target) - rowOf(setup, cell));
    if (target === cell || (kind === 'stalker' ? across * down > 0 : across + down > CHASE_TILES))
      continue;
    const heading =
      kind === 'stalker'
        ? towardsPlayerInSight(state, cell)
        : findPath(state, cell, mayEnter, isPlayerOn);
    if (heading !== Heading.None) return heading;
    break;
  }
  return wander(state, cell, facing, mayEnter);
}

function isOpen({ tiles }: State, cell: number): boolean {
  return isWalkable(tiles[cell]);
}

function isUnlit({ tiles }: State, cell: number): boolean {
  return isWalkable(tiles[cell]) && !has(tiles[cell], Tile.Flame);
}

function isSafe(state: State, cell: number): boolean {
  return isUnlit(state, cell) && !isInBombLine(state, cell);
}

/** Whether a bomb's blast would cover a floor cell, if it went off now. */
function isInBombLine(state: State, cell: number): boolean {
  const { data, tiles, setup } = state;
  const rowStep = setup.cellSteps[Heading.Down];
  for (let bomb = state.setup.bombsStart; bomb < state.bombsEnd; bomb += Bomb.Size) {
    const centre = data[bomb + Bomb.Cell];
    const gap = Math.abs(cell - centre);
    // A cell outside the bomb's column is tried along its row. A wall separates the rows.
    const step = gap % rowStep === 0 ? rowStep : 1;
    const distance = gap / step;
    state.work++;
    if (distance > data[bomb + Bomb.Range]) continue;
    const pierces = hasTrait(state, bomb, Trait.Pierce);
    if (blastReach(tiles, centre, cell < centre ? -step : step, distance, pierces) === distance)
      return true;
  }
  return false;
}

/** A random open way. It turns back only at a dead end. */
function wander(state: State, cell: number, facing: Heading, mayEnter: CellTest): Heading {
  const { cellSteps: steps, queue: ways } = state.setup;
  const back = opposite(facing);
  let count = 0;
  for (let heading = Heading.Up; heading <= Heading.Right; heading++) {
    if (heading !== back && mayEnter(state, cell + steps[heading])) ways[count++] = heading;
  }
  if (count === 0) return mayEnter(state, cell + steps[back]) ? back : Heading.None;
  return ways[count > 1 ? nextBelow(state.words, Word.EnemyStream, count) : 0];
}

/** Towards the nearest player along an open row or column. */
function towardsPlayerInSight(state: State, from: number): Heading {
  let best = Heading.None;
  let nearest = Infinity;
  for (let heading = Heading.Up; heading <= Heading.Right; heading++) {
    const step = state.setup.cellSteps[heading];
    for (let distance = 1; distance < nearest; distance++) {
      state.work++;
      if (!isOpen(state, from + distance * step)) break;
      if (!isPlayerOn(state, from + distance * step)) continue;
      best = heading;
      nearest = distance;
    }
  }
  return best;
}

/** The first step of a shortest path to a nearby goal, by a breadth-first search. */
function findPath(state: State, from: number, mayEnter: CellTest, isGoal: CellTest): Heading {
  const { cellSteps: steps, queue, marks: firstSteps } = state.setup;
  let found = Heading.None;
  let head = 0;
  let tail = 0;
  queue[tail++] = from;
  for (let length = 1; length <= CHASE_TILES && !found; length++) {
    for (const end = tail; head < end && !found; head++) {
      for (let heading = Heading.Up; heading <= Heading.Right && !found; heading++) {
        const next = queue[head] + steps[heading];
        if (next === from || firstSteps[next] || !mayEnter(state, next)) continue;
        firstSteps[next] = firstSteps[queue[head]] || heading;
        queue[tail++] = next;
        if (isGoal(state, next)) found = firstSteps[next];
      }
    }
  }
  state.work += 6 * tail;
  while (tail > 0) firstSteps[queue[--tail]] = Heading.None;
  return found;
}
