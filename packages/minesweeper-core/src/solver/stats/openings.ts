// Finds a layout's openings (connected zeros with their border) and islands (connected numbers that
// touch no zero), by flood fill.

/** What a cell is, with every mine known. */
export enum CellKind {
  Outside,
  Mine,
  Zero,
  /** A number beside a zero, which its opening uncovers. */
  Border,
  /** A number that touches no zero, and so takes a click of its own. */
  Isolated,
}

/**
 * Cells are numbered by columns, the order in which ZiNi breaks ties. They lie in a frame of
 * `Outside`, so that each has eight neighbours.
 */
export class OpeningMap {
  readonly kinds: Uint8Array;
  /** What to add to a cell to reach its neighbours and itself. */
  readonly around: readonly number[];
  /** The cells of each opening: its zeros and its border. */
  readonly openings: Int32Array[] = [];
  /** For each zero, its place in `openings`. */
  readonly openingOf: Int32Array;
  readonly #columnLength: number;

  constructor(layout: readonly string[]) {
    const column = layout.length + 2;
    this.#columnLength = column;
    this.around = [-column, 0, column].flatMap((middle) => [middle - 1, middle, middle + 1]);
    this.kinds = new Uint8Array(column * (layout[0].length + 2));
    this.openingOf = new Int32Array(this.kinds.length);
    this.#placeMines(layout);
    this.#findOpenings();
  }

  cellAt(x: number, y: number): number {
    return (x + 1) * this.#columnLength + y + 1;
  }

  countIslands(): number {
    const unvisited = this.kinds.slice();
    let islands = 0;
    for (let start = 0; start < unvisited.length; start++) {
      if (unvisited[start] !== CellKind.Isolated) continue;
      islands++;
      const island = [start];
      for (const cell of island) {
        for (const step of this.around) {
          if (unvisited[cell + step] !== CellKind.Isolated) continue;
          unvisited[cell + step] = CellKind.Outside;
          island.push(cell + step);
        }
      }
    }
    return islands;
  }

  #placeMines(layout: readonly string[]): void {
    const { kinds } = this;
    layout.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        kinds[this.cellAt(x, y)] = row[x] === '*' ? CellKind.Mine : CellKind.Zero;
      }
    });
    for (let cell = 0; cell < kinds.length; cell++) {
      if (kinds[cell] !== CellKind.Mine) continue;
      for (const step of this.around) {
        if (kinds[cell + step] === CellKind.Zero) kinds[cell + step] = CellKind.Isolated;
      }
    }
  }

  #findOpenings(): void {
    const { kinds, openingOf } = this;
    // All the openings end to end. A border cell belongs to two at most.
    const members = new Int32Array(2 * kinds.length);
    let end = 0;
    openingOf.fill(-1);
    for (let start = 0; start < kinds.length; start++) {
      if (kinds[start] !== CellKind.Zero || openingOf[start] >= 0) continue;
      const index = this.openings.length;
      const first = end;
      members[end++] = start;
      openingOf[start] = index;
      for (let member = first; member < end; member++) {
        const cell = members[member];
        if (kinds[cell] !== CellKind.Zero) continue;
        for (const step of this.around) {
          const next = cell + step;
          if (kinds[next] === CellKind.Outside || openingOf[next] === index) continue;
          if (kinds[next] === CellKind.Isolated) kinds[next] = CellKind.Border;
          openingOf[next] = index;
          members[end++] = next;
        }
      }
      this.openings.push(members.subarray(first, end));
    }
  }
}
