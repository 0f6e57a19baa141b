// The games of one run, merged from any number of results files. A few bytes are kept for each
// game, which is enough to pair two runs game by game.

import { type GameRecord, placeOf, type Run, winnersOf } from '../results/run.ts';
import { addGame, createTally, increase, type Tally } from '../results/tally.ts';
import { SeenGames } from './seen-games.ts';

/** How a game ended, in one byte. `WonByBot + i` is a win for place `i`, and for its team. */
enum Ending {
  NotWon,
  WonByAll,
  WonByBot,
}

export class MergedRun {
  readonly tally: Tally;
  /** How many games took each number of steps. */
  readonly lengths = new Map<number, number>();
  readonly winsBySeat: number[];
  readonly seenGames: SeenGames;
  /** Battles that stopped when a bot failed. Only results from before forfeits have any. */
  voided = 0;
  readonly #endings: Uint8Array;

  constructor(readonly run: Run) {
    this.tally = createTally(run);
    this.winsBySeat = run.bots.map(() => 0);
    this.#endings = new Uint8Array(run.count);
    this.seenGames = new SeenGames(run.count);
  }

  add(record: GameRecord): void {
    const { index, outcome, steps } = record;
    const winners = winnersOf(record);
    if (!this.seenGames.add(record)) return;
    if (winners[0] !== undefined) {
      this.#endings[index] = Ending.WonByBot + placeOf(this.run, index, winners[0]);
      for (const seat of winners) increase(this.winsBySeat, seat, 1);
    } else {
      this.#endings[index] = outcome === 'won' ? Ending.WonByAll : Ending.NotWon;
    }
    if (this.run.rotate && outcome === 'error' && !record.failed) this.voided++;
    this.lengths.set(steps, (this.lengths.get(steps) ?? 0) + 1);
    addGame(this.tally, this.run, record);
  }

  /** Whether one of these places won a game. They must be whole teams. */
  isWonBy(index: number, places: readonly number[]): boolean {
    const ending = this.#endings[index] ?? Ending.NotWon;
    return ending === Ending.WonByAll || places.includes(ending - Ending.WonByBot);
  }
}
