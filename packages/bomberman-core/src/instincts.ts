// Where an enemy goes from a tile's centre. It decides from the map as it is, and remembers nothing.

import { nextBelow } from '@games/kernel';
import { Bomb, Enemy, has, isWalkable, Max, Mover, stopsBlast, Tile, Word } from './layout.ts';
import { Heading, opposite, Species } from './names.ts';
import { isPlayerOn } from './players.ts';
import { bombOn, type State } from './state.ts';

/** The longest path that a tracker or an evader follows. */
const NEARBY = 10;

type CellTest = (state: State, cell: number) => boolean;

export function chooseHeading(state: State, enemy: number): Heading {
  const cell = state.data[enemy + Mover.Cell];
  const facing = state.data[enemy + Mover.Facing];
  switch (state.data[enemy + Enemy.Species]) {
    case Species.Stalker:
      return towardsPlayerInSight(state, cell) || wander(state, cell, facing, isOpen);
    case Species.Tracker:
      return findPath(state, cell, isOpen, isPlayerOn) || wander(state, cell, facing, isOpen);
    case Species.Evader:
      return isInBombLine(state, cell)
        ? findPath(state, cell, isUnlit, isSafe) || wander(state, cell, facing, isUnlit)
        : findPath(state, cell, isSafe, isPlayerOn) || wander(state, cell, facing, isSafe);
    default:
      return wander(state, cell, facing, isOpen);
  }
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

function isInBombLine(state: State, from: number): boolean {
  const { data, tiles, setup } = state;
  for (let heading = Heading.Up; heading <= Heading.Right; heading++) {
    const step = setup.steps[heading];
    for (let reach = 0, cell = from; reach <= Max.Range; reach++, cell += step) {
      if (stopsBlast(tiles[cell])) break;
      if (has(tiles[cell], Tile.Bomb) && data[bombOn(state, cell) + Bomb.Range] >= reach) {
        return true;
      }
    }
  }
  return false;
}

/** Any way on, each as likely as the next. It goes back only out of a dead end. */
function wander(state: State, cell: number, facing: Heading, mayEnter: CellTest): Heading {
  const { steps, queue: ways } = state.setup;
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
    const step = state.setup.steps[heading];
    for (let distance = 1; distance < nearest; distance++) {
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
  const { steps, queue, marks: firstSteps } = state.setup;
  let found = Heading.None;
  let head = 0;
  let tail = 0;
  queue[tail++] = from;
  for (let length = 1; length <= NEARBY && !found; length++) {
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
  while (tail > 0) firstSteps[queue[--tail]] = Heading.None;
  return found;
}
