/** What a cell is to the player who knows every mine. */
export enum Terrain {
  Outside,
  Mine,
  Zero,
  /** A number beside a zero, which its opening uncovers. */
  Shore,
  /** A number that touches no zero, and so takes a click of its own. */
  Lone,
}

/**
 * A layout, sorted into openings and islands. Cells are numbered by columns, the order in which
 * ZiNi breaks ties, and lie in a frame of `Outside`, so that each has eight neighbours.
 */
export class Survey {
  readonly terrain: Uint8Array;
  /** What to add to a cell to reach its neighbours and itself. */
  readonly around: readonly number[];
  /** The cells of each opening: its zeros and its shore. */
  readonly openings: Int32Array[] = [];
  /** For each zero, its place in `openings`. */
  readonly openingOf: Int32Array;
  readonly #columnLength: number;

  constructor(layout: readonly string[]) {
    const column = layout.length + 2;
    this.#columnLength = column;
    this.around = [-column, 0, column].flatMap((middle) => [middle - 1, middle, middle + 1]);
    this.terrain = new Uint8Array(column * (layout[0].length + 2));
    this.openingOf = new Int32Array(this.terrain.length);
    this.#placeMines(layout);
    this.#findOpenings();
  }

  cellAt(x: number, y: number): number {
    return (x + 1) * this.#columnLength + y + 1;
  }

  countIslands(): number {
    const unvisited = this.terrain.slice();
    let islands = 0;
    for (let start = 0; start < unvisited.length; start++) {
      if (unvisited[start] !== Terrain.Lone) continue;
      islands++;
      const island = [start];
      for (const cell of island) {
        for (const step of this.around) {
          if (unvisited[cell + step] !== Terrain.Lone) continue;
          unvisited[cell + step] = Terrain.Outside;
          island.push(cell + step);
        }
      }
    }
    return islands;
  }

  #placeMines(layout: readonly string[]): void {
    const { terrain } = this;
    layout.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        terrain[this.cellAt(x, y)] = row[x] === '*' ? Terrain.Mine : Terrain.Zero;
      }
    });
    for (let cell = 0; cell < terrain.length; cell++) {
      if (terrain[cell] !== Terrain.Mine) continue;
      for (const step of this.around) {
        if (terrain[cell + step] === Terrain.Zero) terrain[cell + step] = Terrain.Lone;
      }
    }
  }

  #findOpenings(): void {
    const { terrain, openingOf } = this;
    // All the openings end to end. A shore lies on two at most.
    const members = new Int32Array(2 * terrain.length);
    let end = 0;
    openingOf.fill(-1);
    for (let start = 0; start < terrain.length; start++) {
      if (terrain[start] !== Terrain.Zero || openingOf[start] >= 0) continue;
      const index = this.openings.length;
      const first = end;
      members[end++] = start;
      openingOf[start] = index;
      for (let member = first; member < end; member++) {
        const cell = members[member];
        if (terrain[cell] !== Terrain.Zero) continue;
        for (const step of this.around) {
          const next = cell + step;
          if (terrain[next] === Terrain.Outside || openingOf[next] === index) continue;
          if (terrain[next] === Terrain.Lone) terrain[next] = Terrain.Shore;
          openingOf[next] = index;
          members[end++] = next;
        }
      }
      this.openings.push(members.subarray(first, end));
    }
  }
}
