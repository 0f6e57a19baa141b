// The layered graph (trellis) that count-region.ts counts paths in, stored in growing typed arrays.
// Each layer is built from the one before and a group, merging equal states through a hash table.

import type { Group } from './regions.ts';

// A state's key holds, for each slot, how many mines its clue has been given. An undecided clue
// needs seven at most.
const SLOT_BITS = 3;
const SLOT_MASK = 7;
const SLOTS_PER_WORD = 10;

const FIRST_CAPACITY = 256;
const FIRST_BYTES = FIRST_CAPACITY * Int32Array.BYTES_PER_ELEMENT;
const EMPTY = -1;

/** How full a trellis is. */
export interface TrellisSize {
  readonly states: number;
  readonly edges: number;
  readonly entries: number;
}

export const EMPTY_TRELLIS: TrellisSize = { states: 0, edges: 0, entries: 0 };

/**
 * A region has a layer of states after each group. Partial layouts that give every partly counted
 * clue the same number of mines can be completed in the same ways, and so share a state. An edge
 * leads from one layer to the next by putting some mines in the group. A state has an entry (a
 * count of partial layouts) for each total of mines with which it can be reached.
 */
export class Trellis {
  /** Backs every array until it grows, since allocating ten costs more than most counts do. */
  readonly #buffer = new ArrayBuffer(12 * FIRST_BYTES);

  states = 0;
  /** For each state: the range of mines with which it is reached, and its first entry. */
  fewest: Int32Array = new Int32Array(this.#buffer, 0, FIRST_CAPACITY);
  most: Int32Array = new Int32Array(this.#buffer, FIRST_BYTES, FIRST_CAPACITY);
  firstEntry: Int32Array = new Int32Array(this.#buffer, 2 * FIRST_BYTES, FIRST_CAPACITY);

  edges = 0;
  /** For each edge: the states that it joins, and the mines that it puts in the group. */
  from: Int32Array = new Int32Array(this.#buffer, 3 * FIRST_BYTES, FIRST_CAPACITY);
  to: Int32Array = new Int32Array(this.#buffer, 4 * FIRST_BYTES, FIRST_CAPACITY);
  mines: Int32Array = new Int32Array(this.#buffer, 5 * FIRST_BYTES, FIRST_CAPACITY);

  entries = 0;
  /** For each entry, the ways to get there. */
  forward: Float64Array = new Float64Array(this.#buffer, 8 * FIRST_BYTES, FIRST_CAPACITY);
  #backward: Float64Array = new Float64Array(this.#buffer, 10 * FIRST_BYTES, FIRST_CAPACITY);

  /** The keys of the current region, `#words` for each state from `#firstState` on. */
  #keys: Int32Array = new Int32Array(this.#buffer, 6 * FIRST_BYTES, FIRST_CAPACITY);
  #words = 1;
  #firstState = 0;
  /** For each word of a key: what a mine in this group adds, and what completed clues remove. */
  readonly #perMine: number[] = [];
  readonly #completed: number[] = [];
  #hashTable: Int32Array = new Int32Array(this.#buffer, 7 * FIRST_BYTES, FIRST_CAPACITY);
  #hashBits = 0;

  get size(): TrellisSize {
    return { states: this.states, edges: this.edges, entries: this.entries };
  }

  /** Frees all that has been stored since. */
  shrinkTo({ states, edges, entries }: TrellisSize): void {
    this.states = states;
    this.edges = edges;
    this.entries = entries;
  }

  /** Adds the one state that a region starts from, and returns how many words a key takes. */
  startRegion(slots: number): number {
    this.#words = Math.ceil(slots / SLOTS_PER_WORD);
    this.#firstState = this.states;
    this.#reserve(1);
    for (let word = 0; word < this.#words; word++) this.#keys[word] = 0;
    this.fewest[this.states] = 0;
    this.most[this.states++] = 0;
    this.addEntries(this.#firstState);
    this.forward[this.entries - 1] = 1;
    return this.#words;
  }

  /** Adds the layer that follows the latest, which begins at `firstState`, by passing a group. */
  addLayer(firstState: number, group: Group): void {
    const endState = this.states;
    const size = group.cells.length;
    this.#prepare(group, (endState - firstState) * (size + 1));
    const keys = this.#keys;
    for (let state = firstState; state < endState; state++) {
      const key = (state - this.#firstState) * this.#words;
      let atLeast = 0;
      let atMost = size;
      for (const { slot, need, cellsLeft } of group.clues) {
        const missing = need - ((keys[key + wordOf(slot)] >> shiftOf(slot)) & SLOT_MASK);
        atLeast = Math.max(atLeast, missing - cellsLeft);
        atMost = Math.min(atMost, missing);
      }
      for (let mines = atLeast; mines <= atMost; mines++) this.#addEdge(state, key, mines);
    }
  }

  /** How many entries the states from `firstState` on take. */
  countEntries(firstState: number): number {
    let count = 0;
    for (let state = firstState; state < this.states; state++) {
      count += this.most[state] - this.fewest[state] + 1;
    }
    return count;
  }

  /** Gives the states from `firstState` on their entries, all zero. */
  addEntries(firstState: number): void {
    const first = this.entries;
    for (let state = firstState; state < this.states; state++) {
      this.firstEntry[state] = this.entries;
      this.entries += this.most[state] - this.fewest[state] + 1;
    }
    if (this.entries > this.forward.length) {
      this.forward = copyInto(new Float64Array(2 * this.entries), this.forward);
    }
    for (let entry = first; entry < this.entries; entry++) this.forward[entry] = 0;
  }

  /** Scratch space for the backward pass, with a place for each of the first `entries`. */
  backwardWeights(entries: number): Float64Array {
    if (entries > this.#backward.length) this.#backward = new Float64Array(this.forward.length);
    return this.#backward;
  }

  #prepare(group: Group, mostEdges: number): void {
    this.#reserve(mostEdges);
    for (let word = 0; word < this.#words; word++) {
      this.#perMine[word] = 0;
      this.#completed[word] = 0;
    }
    for (const clue of group.clues) {
      clue.cellsLeft -= group.cells.length;
      this.#perMine[wordOf(clue.slot)] += 1 << shiftOf(clue.slot);
      if (clue.cellsLeft === 0)
        this.#completed[wordOf(clue.slot)] += clue.need << shiftOf(clue.slot);
    }
    this.#hashBits = 32 - Math.clz32(mostEdges);
    const buckets = 1 << this.#hashBits;
    if (buckets > this.#hashTable.length) this.#hashTable = new Int32Array(2 * buckets);
    for (let bucket = 0; bucket < buckets; bucket++) this.#hashTable[bucket] = EMPTY;
  }

  #addEdge(from: number, key: number, mines: number): void {
    const { fewest, most } = this;
    const to = this.#stateAfter(key, mines);
    if (to === this.states) {
      this.states++;
      fewest[to] = fewest[from] + mines;
      most[to] = most[from] + mines;
    } else {
      fewest[to] = Math.min(fewest[to], fewest[from] + mines);
      most[to] = Math.max(most[to], most[from] + mines);
    }
    this.from[this.edges] = from;
    this.to[this.edges] = to;
    this.mines[this.edges++] = mines;
  }

  /** The state that `mines` more mines lead to: one in the new layer, or the next unused. */
  #stateAfter(key: number, mines: number): number {
    const keys = this.#keys;
    const words = this.#words;
    const table = this.#hashTable;
    const newKey = (this.states - this.#firstState) * words;
    let hash = 0;
    for (let word = 0; word < words; word++) {
      const value = keys[key + word] + mines * this.#perMine[word] - this.#completed[word];
      keys[newKey + word] = value;
      hash = Math.imul(hash ^ value, 0x9e3779b1);
    }
    const lastBucket = (1 << this.#hashBits) - 1;
    let bucket = hash >>> (32 - this.#hashBits);
    for (; table[bucket] !== EMPTY; bucket = (bucket + 1) & lastBucket) {
      const oldKey = (table[bucket] - this.#firstState) * words;
      let word = 0;
      while (word < words && keys[oldKey + word] === keys[newKey + word]) word++;
      if (word === words) return table[bucket];
    }
    table[bucket] = this.states;
    return this.states;
  }

  /** Makes room for `count` more edges, and as many states. */
  #reserve(count: number): void {
    const states = this.states + count;
    if (states > this.fewest.length) {
      this.fewest = copyInto(new Int32Array(2 * states), this.fewest);
      this.most = copyInto(new Int32Array(2 * states), this.most);
      this.firstEntry = copyInto(new Int32Array(2 * states), this.firstEntry);
    }
    const edges = this.edges + count;
    if (edges > this.from.length) {
      this.from = copyInto(new Int32Array(2 * edges), this.from);
      this.to = copyInto(new Int32Array(2 * edges), this.to);
      this.mines = copyInto(new Int32Array(2 * edges), this.mines);
    }
    const words = (states - this.#firstState) * this.#words;
    if (words > this.#keys.length) this.#keys = copyInto(new Int32Array(2 * words), this.#keys);
  }
}

function wordOf(slot: number): number {
  return (slot / SLOTS_PER_WORD) | 0;
}

function shiftOf(slot: number): number {
  return (slot % SLOTS_PER_WORD) * SLOT_BITS;
}

function copyInto<Values extends Int32Array | Float64Array>(larger: Values, old: Values): Values {
  larger.set(old);
  return larger;
}
