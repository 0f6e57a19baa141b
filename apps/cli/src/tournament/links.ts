// Chooses the games that carry a link in the results. They must be chosen as they are played, since
// a bot need not repeat its play, and before it is known which of them are upsets.

import { rankOf } from '../results/ranks.ts';
import type { GameRecord } from '../results/run.ts';

/** A single-player game is compared with games yet to come, so a bot's first win is not enough. */
const SINGLE_PLAYER_GAMES = 50;

/**
 * Takes the first game with each result between two bots. In a single-player game, it takes each
 * bot's first few with each result.
 */
export class LinkChooser {
  readonly #taken = new Map<string, number>();
  #latest = -1;

  /** Returns whether the game gets a link. Offer games in order of index; a repeat is refused. */
  offer(record: GameRecord): boolean {
    if (record.index <= this.#latest) return false;
    this.#latest = record.index;
    const bots = [...new Set(record.seats)].sort();
    const ranks = bots.map((bot) => rankOf(record, bot));
    if (bots.length === 1) return this.#take(`${bots[0]}\n${ranks[0]}`, SINGLE_PLAYER_GAMES);
    let isTaken = false;
    for (const [a, rank] of ranks.entries()) {
      for (let b = 0; b < a; b++) {
        const result = Math.sign(rank - (ranks[b] as number));
        if (this.#take(`${bots[a]}\n${bots[b]}\n${result} ${record.outcome}`, 1)) isTaken = true;
      }
    }
    return isTaken;
  }

  #take(kind: string, quota: number): boolean {
    const taken = this.#taken.get(kind) ?? 0;
    if (taken < quota) this.#taken.set(kind, taken + 1);
    return taken < quota;
  }
}
