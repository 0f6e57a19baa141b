import { type Survey, Terrain } from './stats-survey.ts';

/** The clicks that a greedy player needs, who knows every mine and chords wherever it pays. */
export function greedyZini(survey: Survey): number {
  const { terrain } = survey;
  const player = new GreedyPlayer(survey);
  player.chordWhileItPays();
  for (let cell = 0; cell < terrain.length; cell++) {
    if (terrain[cell] !== Terrain.Zero && terrain[cell] !== Terrain.Lone) continue;
    if (player.click(cell)) player.chordWhileItPays();
  }
  return player.clicks;
}

/** One click to open a cell, and one to chord it. */
const OPEN_AND_CHORD = 2;

class GreedyPlayer {
  clicks = 0;
  readonly #survey: Survey;
  /** Whether a safe cell is open, or a mine flagged. */
  readonly #done: Uint8Array;
  /** For each number: the 3BV that a chord on it would clear, less the clicks that it takes. */
  readonly #gains: Tournament;

  constructor(survey: Survey) {
    this.#survey = survey;
    this.#done = new Uint8Array(survey.terrain.length);
    this.#gains = new Tournament(firstGains(survey));
  }

  /** Opens a cell unless it is open, and says whether it did. */
  click(cell: number): boolean {
    if (this.#done[cell]) return false;
    this.clicks++;
    this.#reveal(cell);
    return true;
  }

  chordWhileItPays(): void {
    const { terrain, around } = this.#survey;
    while (this.#gains.highest >= 0) {
      const cell = this.#gains.winner();
      this.click(cell);
      for (const step of around) {
        if (terrain[cell + step] === Terrain.Mine) this.#flag(cell + step);
        else this.#reveal(cell + step);
      }
      this.clicks++;
    }
  }

  #flag(cell: number): void {
    if (this.#done[cell]) return;
    this.#done[cell] = 1;
    this.clicks++;
    for (const step of this.#survey.around) this.#addGain(cell + step, 1);
  }

  #reveal(cell: number): void {
    const { terrain, around, openings, openingOf } = this.#survey;
    if (this.#done[cell]) return;
    this.#open(cell);
    if (terrain[cell] === Terrain.Lone) {
      for (const step of around) this.#addGain(cell + step, -1);
    } else if (terrain[cell] === Terrain.Zero) {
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
    if (isNumber(this.#survey.terrain[cell])) this.#gains.add(cell, change);
  }
}

function isNumber(terrain: Terrain): boolean {
  return terrain === Terrain.Shore || terrain === Terrain.Lone;
}

function firstGains({ terrain, around, openings }: Survey): Int8Array {
  const gains = new Int8Array(terrain.length).fill(-OPEN_AND_CHORD);
  for (const opening of openings) {
    for (const cell of opening) gains[cell]++;
  }
  for (let cell = 0; cell < terrain.length; cell++) {
    if (!isNumber(terrain[cell])) continue;
    for (const step of around) {
      if (terrain[cell + step] === Terrain.Lone) gains[cell]++;
      if (terrain[cell + step] === Terrain.Mine) gains[cell]--;
    }
  }
  return gains;
}

/** Finds the first highest of many changing scores in logarithmic time, where a scan is linear. */
class Tournament {
  /** A binary tree with the scores as leaves. Every other node is the higher of its children. */
  readonly #tree: Int8Array;
  readonly #firstLeaf: number;

  constructor(scores: Int8Array) {
    this.#firstLeaf = 2 ** (32 - Math.clz32(scores.length));
    this.#tree = new Int8Array(2 * this.#firstLeaf).fill(-1);
    this.#tree.set(scores, this.#firstLeaf);
    for (let node = this.#firstLeaf - 1; node > 0; node--) this.#replay(node);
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
    while (node > 0 && this.#replay(node));
  }

  /** Decides one match again, and says whether its result changed. */
  #replay(node: number): boolean {
    const before = this.#tree[node];
    this.#tree[node] = Math.max(this.#tree[2 * node], this.#tree[2 * node + 1]);
    return this.#tree[node] !== before;
  }
}
