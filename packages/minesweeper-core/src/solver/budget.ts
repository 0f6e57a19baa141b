/** How much work is still allowed, in nodes. A node is about one multiplication and addition. */
export class Budget {
  nodes: number;

  constructor(nodes: number) {
    this.nodes = nodes;
  }

  get isSpent(): boolean {
    return this.nodes < 0;
  }

  /** Returns whether there was that much left. */
  spend(nodes: number): boolean {
    this.nodes -= nodes;
    return this.nodes >= 0;
  }
}

/** Enough for nearly any position that comes up in play, and small enough to answer at once. */
export function defaultNodes(cells: number): number {
  return Math.min(1_500_000 + 300 * cells, 10_000_000);
}
