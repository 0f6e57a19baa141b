// Greedy ZiNi: the clicks needed by a player who knows every mine, and always takes the chord that
// saves the most clicks. A tournament tree finds that chord, so a layout takes O(n log n).

import { CellKind, type OpeningMap } from './openings.ts';

export function greedyZini(map: OpeningMap): number {
  const { kinds } = map;
  const player = new GreedyPlayer(map);
  player.chordWhileItPays();
  for (let cell = 0; cell < kinds.length; cell++) {
    if (kinds[cell] !== CellKind.Zero && kinds[cell] !== CellKind.Isolated) continue;
    if (player.click(cell)) player.chordWhileItPays();
  }
  return player.clicks;
}

/** One click to open a cell, and one to chord it. */
const OPEN_AND_CHORD = 2;

class GreedyPlayer {
  clicks = 0;
  readonly #map: OpeningMap;
  /** Whether a safe cell is open, or a mine flagged. */
  readonly #done: Uint8Array;
  /** For each number: the 3BV that a chord on it would clear, less the clicks that it takes. */
  readonly #gains: TournamentTree;

  constructor(map: OpeningMap) {
    this.#map = map;
    this.#done = new Uint8Array(map.kinds.length);
    this.#gains = new TournamentTree(firstGains(map));
  }

  /** Opens a cell unless it is open, and says whether it did. */
  click(cell: number): boolean {
    if (this.#done[cell]) return false;
    this.clicks++;
    this.#reveal(cell);
    return true;
  }

  chordWhileItPays(): void {
    const { kinds, around } = this.#map;
    while (this.#gains.highest >= 0) {
      const cell = this.#gains.winner();
      this.click(cell);
      for (const step of around) {
        if (kinds[cell + step] === CellKind.Mine) this.#flag(cell + step);
        else this.#reveal(cell + step);
      }
      this.clicks++;
    }
  }

  #flag(cell: number): void {
    if (this.#done[cell]) return;
    this.#done[cell] = 1;
    this.clicks++;
    for (const step of this.#map.around) this.#addGain(cell + step, 1);
  }

  #reveal(cell: number): void {
    const { kinds, around, openings, openingOf } = this.#map;
    if (this.#done[cell]) return;
    this.#open(cell);
    if (kinds[cell] === CellKind.Isolated) {
      for (const step of around) this.#addGain(cell + step, -1);
    } else if (kinds[cell] === CellKind.Zero) {
      for (const member of openings[openingOf[cell]]) {
        this.#addGain(member, -1);
        if (!this.#done[member]) this.#open(member);
      }
    }
  }

  #open(cell: number): void {
    this.#done[cell] = 1;
    this.#addGain(cell, 1);
  }

  #addGain(cell: number, change: number): void {
    if (isNumber(this.#map.kinds[cell])) this.#gains.add(cell, change);
  }
}

function isNumber(kind: CellKind): boolean {
  return kind === CellKind.Border || kind === CellKind.Isolated;
}

function firstGains({ kinds, around, openings }: OpeningMap): Int8Array {
  const gains = new Int8Array(kinds.length).fill(-OPEN_AND_CHORD);
  for (const opening of openings) {
    for (const cell of opening) gains[cell]++;
  }
  for (let cell = 0; cell < kinds.length; cell++) {
    if (!isNumber(kinds[cell])) continue;
    for (const step of around) {
      if (kinds[cell + step] === CellKind.Isolated) gains[cell]++;
      if (kinds[cell + step] === CellKind.Mine) gains[cell]--;
    }
  }
  return gains;
}

/** Finds the first highest of many changing scores in logarithmic time, where a scan is linear. */
class TournamentTree {
  /** A binary tree with the scores as leaves. Every other node is the higher of its children. */
  readonly #tree: Int8Array;
  readonly #firstLeaf: number;

  constructor(scores: Int8Array) {
    this.#firstLeaf = 2 ** (32 - Math.clz32(scores.length));
    this.#tree = new Int8Array(2 * this.#firstLeaf).fill(-1);
    this.#tree.set(scores, this.#firstLeaf);
    for (let node = this.#firstLeaf - 1; node > 0; node--) this.#update(node);
  }

  get highest(): number {
    return this.#tree[1];
  }

  winner(): number {
    let node = 1;
    while (node < this.#firstLeaf) node = 2 * node + (this.#tree[2 * node] < this.highest ? 1 : 0);
    return node - this.#firstLeaf;
  }

  add(index: number, change: number): void {
    let node = this.#firstLeaf + index;
    this.#tree[node] += change;
    do node >>= 1;
    while (node > 0 && this.#update(node));
  }

  /** Recomputes a node from its children, and says whether it changed. */
  #update(node: number): boolean {
    const before = this.#tree[node];
    this.#tree[node] = Math.max(this.#tree[2 * node], this.#tree[2 * node + 1]);
    return this.#tree[node] !== before;
  }
}
