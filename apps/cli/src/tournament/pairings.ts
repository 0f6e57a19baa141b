// Chooses who plays whom: every combination of the bots or, for a large field, a cyclic block design
// in which all play equally often. The output is a list of pairings, each a list of bots' indexes.

import { createRng, type Rng } from '@games/kernel/contract';
import { sum } from '../results/statistics.ts';

/** How many random blocks are tried, for the one whose bots have met least. */
const CANDIDATES = 32;

/** Each bot gets at least `each` pairings of `size` bots, or all that it can have. */
export function roundRobin(bots: number, size: number, each: number): number[][] {
  // The seed is fixed, since the luck of a tournament should lie in its maps alone.
  const rng = createRng('pairings');
  const isAll = each >= countCombinations(bots - 1, size - 1);
  // In a random order every bot plays early, so the leader and the time left soon mean something.
  return shuffle(isAll ? combine(bots, size) : sample(bots, size, each, rng), rng);
}

/** Bot 0 against the others, each of whom gets at least `each` pairings if it can. */
export function gauntlet(bots: number, size: number, each: number): number[][] {
  return roundRobin(bots - 1, size - 1, each).map((others) => [0, ...others.map((bot) => bot + 1)]);
}

function countCombinations(items: number, size: number): number {
  return size === 0 ? 1 : (countCombinations(items - 1, size - 1) * items) / size;
}

function combine(bots: number, size: number): number[][] {
  if (size === 0) return [[]];
  return range(bots).flatMap((last) => combine(last, size - 1).map((rest) => [...rest, last]));
}

/** With the bots in a circle, each block of them is taken in all its rotations. */
function sample(bots: number, size: number, each: number, rng: Rng): number[][] {
  const pairings = new Map<string, number[]>();
  /** By their distance round the circle, how often two bots have met. */
  const meetings: number[] = Array(bots).fill(0);
  const distancesIn = (block: number[]): number[] =>
    block.flatMap((a) => block.filter((b) => b !== a).map((b) => (a - b + bots) % bots));
  const costOf = (block: number[]): number => {
    const after = [...meetings];
    for (const distance of distancesIn(block)) (after[distance] as number)++;
    return pairings.has(String(block)) ? Infinity : sum(after.map((times) => times ** 2));
  };
  const draw = (): number[] => shuffle(range(bots), rng).slice(0, size).sort(ascending);

  // The first block is of neighbours, which links every bot to every other.
  for (let block = range(size); pairings.size * size < each * bots; ) {
    for (const distance of distancesIn(block)) (meetings[distance] as number)++;
    for (const turn of range(bots)) {
      const pairing = block.map((bot) => (bot + turn) % bots).sort(ascending);
      pairings.set(String(pairing), pairing);
    }
    block = range(CANDIDATES)
      .map(draw)
      .reduce((best, other) => (costOf(other) < costOf(best) ? other : best));
  }
  return [...pairings.values()];
}

function shuffle<Item>(items: Item[], rng: Rng): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = rng.int(last + 1);
    [items[last], items[other]] = [items[other] as Item, items[last] as Item];
  }
  return items;
}

function range(length: number): number[] {
  return [...Array(length).keys()];
}

function ascending(a: number, b: number): number {
  return a - b;
}
