// What a tournament keeps count of while it is played, and when a sequential test ends it.

import { count, printable, shorten } from '../io/text.ts';
import type { GameRecord, TournamentRun } from '../results/run.ts';
import type { BatchResult } from '../simulate/job.ts';
import type { Totals } from '../simulate/play-run.ts';
import { findLeader } from '../standings/ratings.ts';
import { Scoreboard } from '../standings/scoreboard.ts';
import { LinkChooser } from './links.ts';

/**
 * Finding the leader reads every game, so it is repeated only after this many times its duration.
 */
const LEADER_COST_RATIO = 100;
const LONGEST_NAME = 16;

export class TournamentTotals implements Totals {
  readonly scoreboard: Scoreboard;
  readonly #links = new LinkChooser();
  #leader: string | undefined;
  #leaderIsDueAt = 0;

  constructor(run: TournamentRun) {
    this.scoreboard = new Scoreboard(run);
  }

  get games(): number {
    return this.scoreboard.games;
  }

  get isDecided(): boolean {
    return Boolean(this.scoreboard.sprt?.accepted);
  }

  addGame(record: GameRecord): void {
    this.#links.offer(record);
    this.scoreboard.add(record);
  }

  /** Drops the games after the deciding one, and any link to a result that already has one. */
  addBatch(batch: BatchResult): BatchResult {
    let lines = '';
    let last = -1;
    for (const line of batch.lines.split('\n')) {
      if (line === '' || this.isDecided) break;
      const record: GameRecord = JSON.parse(line);
      const isRedundantLink = record.link !== undefined && !this.#links.offer(record);
      if (isRedundantLink) record.link = undefined;
      this.scoreboard.add(record);
      lines += `${isRedundantLink ? JSON.stringify(record) : line}\n`;
      last = record.index;
    }
    return { lines, replays: batch.replays.filter(([index]) => index <= last) };
  }

  describeProgress(): ReturnType<Totals['describeProgress']> {
    const { run, sprt, games, errors } = this.scoreboard;
    const began = performance.now();
    if (began >= this.#leaderIsDueAt) {
      this.#leader = run.bots[findLeader(this.scoreboard) ?? -1];
      this.#leaderIsDueAt = began + (performance.now() - began) * LEADER_COST_RATIO;
    }
    const note = [
      this.#leader && `${printable(shorten(this.#leader, LONGEST_NAME))} leads`,
      sprt && games > 0 && `LLR ${sprt.llr.toFixed(2)}`,
      errors > 0 && count(errors, 'forfeit'),
    ]
      .filter(Boolean)
      .join('  ');
    if (!sprt) return { note };
    if (games === 0) return { done: 0 };
    // The ratio tends to grow in proportion to the games, which tells when it may reach its bound.
    const total = Math.min(
      run.count,
      Math.ceil((games * sprt.bounds[sprt.llr < 0 ? 0 : 1]) / sprt.llr),
    );
    return { note, done: games, total: Math.max(games, total) };
  }
}
