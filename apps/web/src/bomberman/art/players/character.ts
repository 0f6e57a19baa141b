import type { Rows } from '../rows.ts';

/** What sets one player apart from the others. They all share one body. */
export interface Character {
  /** Heads, 16 pixels wide, in this order: front, back, facing right, dazed, happy. */
  readonly heads: (index: number) => Rows;
  /** The colours of the body: scarf, clothes, their highlight, hands, feet. */
  readonly colors: string;
  /** The colours of the band on its bombs, dark then light. */
  readonly band: string;
  /** What is on its back, as large as the body: seen from behind, then facing right. */
  readonly tails: (index: number) => Rows;
}
