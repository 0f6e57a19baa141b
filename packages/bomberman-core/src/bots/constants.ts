// The numbers that the bots' inner loops use. The file has no imports, which lets the bundler inline
// them.

/** Later than any tick, and still a small integer after some arithmetic. */
export const NEVER = 1_000_000;
/** Of a tile. */
export const SIDES = 4;
export const NO_NODE = -1;
