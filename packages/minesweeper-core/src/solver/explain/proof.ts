// Finds a minimal set of numbers that proves a cell safe or a mine. A backtracking search shows
// that the opposite fits no layout, and then each number that the proof can do without is dropped.

import { Budget } from '../budget.ts';

/** An open number, less the mines that are taken as known. Cells are a grid's. */
export interface Clue {
  readonly cell: number;
  readonly covered: readonly number[];
  readonly need: number;
}

/** The clues that touch each covered cell. */
export type CluesByCell = ReadonlyMap<number, readonly Clue[]>;

/** No one would follow a longer argument, and it bounds the search's depth. */
const MAX_CLUES = 150;
const SEARCH_BUDGET = 2_000_000;

export class Prover {
  readonly #cluesByCell: CluesByCell;
  readonly #budget = new Budget(SEARCH_BUDGET);

  constructor(cluesByCell: CluesByCell) {
    this.#cluesByCell = cluesByCell;
  }

  get isSpent(): boolean {
    return this.#budget.isSpent;
  }

  /** Clues that decide `target`, none of which could be left out. */
  findProof(target: number, isMine: boolean): Clue[] | undefined {
    const nearby = this.#cluesOutwardFrom(target);
    if (!this.proves(nearby, target, isMine)) return undefined;
    let length = 1;
    while (length < nearby.length && !this.proves(nearby.slice(0, length), target, isMine))
      length++;
    let proof = nearby.slice(0, length);
    for (const candidate of [...proof].reverse()) {
      const rest = proof.filter((clue) => clue !== candidate);
      if (this.proves(rest, target, isMine)) proof = rest;
    }
    return proof;
  }

  /** Whether the clues rule out the opposite. Once the budget is spent, nothing is proved. */
  proves(clues: readonly Clue[], target: number, isMine: boolean): boolean {
    const cells = [...new Set([target, ...clues.flatMap((clue) => clue.covered)])];
    const constraints = clues.map(({ covered, need }) => ({ covered, need, free: covered.length }));
    const touching = cells.map((cell) =>
      constraints.filter(({ covered }) => covered.includes(cell)),
    );
    this.#budget.spend(cells.length * clues.length);

    const fitsWith = (index: number, mines: number): boolean => {
      for (const constraint of touching[index]) {
        constraint.need -= mines;
        constraint.free--;
      }
      const fits =
        touching[index].every(({ need, free }) => need >= 0 && need <= free) && fitsFrom(index + 1);
      for (const constraint of touching[index]) {
        constraint.need += mines;
        constraint.free++;
      }
      return fits;
    };
    const fitsFrom = (index: number): boolean =>
      index === cells.length || !this.#budget.spend(1) || fitsWith(index, 0) || fitsWith(index, 1);
    return !fitsWith(0, isMine ? 0 : 1);
  }

  #cluesOutwardFrom(target: number): Clue[] {
    const found = new Set(this.#cluesByCell.get(target));
    for (const clue of found) {
      if (found.size >= MAX_CLUES) break;
      for (const cell of clue.covered) {
        for (const other of this.#cluesByCell.get(cell) ?? []) found.add(other);
      }
    }
    return [...found];
  }
}
