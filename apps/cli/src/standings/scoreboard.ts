// The games of a tournament, at one byte for each bot in each game. It is the same in whatever order
// the games are added.

import { Rank, rankOf } from '../results/ranks.ts';
import type { GameRecord, TournamentRun } from '../results/run.ts';
import { countGames, countSides, fixtureOf, indexOf } from '../results/tournament.ts';
import type { PairwiseResults } from './ratings.ts';
import { type SprtResult, testPairs } from './sprt.ts';

/** One bot's totals. A forfeit is a loss too. */
export interface BotTotals {
  games: number;
  wins: number;
  draws: number;
  losses: number;
  forfeits: number;
  moves: number;
  /** Whole numbers, whose sum does not depend on their order. */
  microseconds: number;
  /** The first game that it alone forfeited. */
  failure?: { index: number; error: string };
}

/** `indexA` and `indexB` are the games in which the two played: the same one, if it was a battle. */
type ResultVisitor = (a: number, b: number, score: number, indexA: number, indexB: number) => void;

export class Scoreboard implements PairwiseResults {
  readonly players: number;
  readonly totals: BotTotals[];
  /** By the game's index. */
  readonly links = new Map<number, string>();
  /** Those of the linked games in which a bot failed. */
  readonly forfeited = new Set<number>();
  games = 0;
  errors = 0;
  /** One more than the last round that has a game. */
  rounds = 0;
  /** The test so far. It stops at the deciding round, or before the first incomplete one. */
  sprt: SprtResult | undefined;
  #testedRounds = 0;
  readonly #sides: number;
  /**
   * Each bot's `Rank`, indexed by round, pairing, leg (the pairing's game within the round) and the
   * bot's position in the pairing. It is 0 for a game that is missing.
   */
  readonly #ranks: Uint8Array;

  constructor(readonly run: TournamentRun) {
    const { bots, count, tournament } = run;
    this.players = bots.length;
    this.totals = bots.map(() => ({
      ...{ games: 0, wins: 0, draws: 0, losses: 0, forfeits: 0 },
      ...{ moves: 0, microseconds: 0 },
    }));
    this.#sides = countSides(tournament);
    this.#ranks = new Uint8Array(count * this.#sides);
    this.sprt = tournament.sprt && testPairs(tournament.sprt, [0, 0, 0, 0, 0]);
  }

  /** How many games the whole tournament has, now that a sequential test may have ended it. */
  get count(): number {
    const { count, tournament } = this.run;
    return this.sprt?.accepted ? countGames(tournament, this.#testedRounds) : count;
  }

  /** Each game may be added once. */
  add(record: GameRecord): void {
    const { bots, tournament } = this.run;
    const { round, pairing, leg } = fixtureOf(tournament, record.index);
    let at = ((round * tournament.pairings.length + pairing) * this.#sides + leg) * this.#sides;
    for (const bot of tournament.pairings[pairing] as number[]) {
      const rank = rankOf(record, bots[bot] as string);
      this.#ranks[at++] = rank;
      addToTotals(this.totals[bot] as BotTotals, record, bots[bot] as string, rank);
    }
    if (record.link) this.links.set(record.index, record.link);
    if (record.link && record.failed) this.forfeited.add(record.index);
    if (record.failed) this.errors++;
    this.games++;
    this.rounds = Math.max(this.rounds, round + 1);
    this.#advanceSprt();
  }

  /**
   * Visits each pair of bots in a battle or, in a single-player game, each pair that played the
   * round's board.
   */
  visitRound(round: number, visit: ResultVisitor): void {
    const { tournament } = this.run;
    const { pairings } = tournament;
    const [sides, ranks] = [this.#sides, this.#ranks];
    const start = round * pairings.length * sides * sides;
    const compare = (
      a: number,
      b: number,
      atA: number,
      atB: number,
      indexA: number,
      indexB: number,
    ): void => {
      const rankA = ranks[atA] as number;
      const rankB = ranks[atB] as number;
      if (rankA === 0 || rankB === 0 || Math.min(rankA, rankB) === Rank.Forfeited) return;
      visit(a, b, (Math.sign(rankB - rankA) + 1) / 2, indexA, indexB);
    };
    const firsts = pairings.map((_, pairing) => indexOf(tournament, { round, pairing, leg: 0 }));
    if (sides === 1) {
      const bots = pairings.map(([bot]) => bot as number);
      for (let a = 1; a < bots.length; a++) {
        for (let b = 0; b < a; b++) {
          compare(
            bots[a] as number,
            bots[b] as number,
            start + a,
            start + b,
            firsts[a] as number,
            firsts[b] as number,
          );
        }
      }
      return;
    }
    for (let game = 0; game < pairings.length * sides; game++) {
      const pairing = Math.floor(game / sides);
      const bots = pairings[pairing] as number[];
      const index = (firsts[pairing] as number) + (game % sides);
      const at = start + game * sides;
      for (let a = 1; a < sides; a++) {
        for (let b = 0; b < a; b++)
          compare(bots[a] as number, bots[b] as number, at + a, at + b, index, index);
      }
    }
  }

  /** Takes the rounds strictly in order, so that the test always ends at the same one. */
  #advanceSprt(): void {
    while (this.sprt && !this.sprt.accepted && this.#testedRounds < this.rounds) {
      const length = 2 * this.#sides;
      const start = this.#testedRounds * length;
      if (this.#ranks.subarray(start, start + length).includes(0)) return;
      // The first bot's points out of 2, in halves. A game that both forfeited counts as a draw.
      let halves = 2;
      this.visitRound(this.#testedRounds++, (a, _b, score) => {
        halves += ((a === 0 ? score - 0.5 : 0.5 - score) * 4) / this.#sides;
      });
      const pairs = this.sprt.pairs.map((count, at) => count + Number(at === halves));
      this.sprt = testPairs(this.sprt, pairs);
    }
  }
}

function addToTotals(totals: BotTotals, record: GameRecord, name: string, rank: Rank): void {
  const { index, seats, moves, ms, error, failed } = record;
  totals.games++;
  if (rank === Rank.Won) totals.wins++;
  else if (rank === Rank.Drew) totals.draws++;
  else totals.losses++;
  for (let seat = 0; seat < seats.length; seat++) {
    if (seats[seat] !== name) continue;
    totals.moves += moves?.[seat] ?? 0;
    totals.microseconds += Math.round((ms?.[seat] ?? 0) * 1000);
  }
  if (rank !== Rank.Forfeited) return;
  totals.forfeits++;
  // A game records only one error, which may be another bot's.
  const isOwn = error !== undefined && failed?.every((seat) => seats[seat] === name);
  if (isOwn && index < (totals.failure?.index ?? Infinity)) totals.failure = { index, error };
}
