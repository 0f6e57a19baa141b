// How a game went for each bot in it, as a rank that can be compared with another bot's.

import { type GameRecord, winnersOf } from './run.ts';

/** Lower is better. In a battle, `Lost + n` is for a bot that `n` others outlasted. */
export enum Rank {
  Won = 1,
  Drew,
  Lost,
  Forfeited = 255,
}

export function rankOf(record: GameRecord, bot: string): Rank {
  const own = meritOf(record, bot);
  if (own < 0) return Rank.Forfeited;
  const rivals = [...new Set(record.seats)].filter((name) => name !== bot);
  if (own === Infinity) return Rank.Won;
  if (rivals.length === 0) return record.outcome === 'draw' ? Rank.Drew : Rank.Lost;
  const merits = rivals.map((rival) => meritOf(record, rival));
  const ahead = merits.filter((merit) => merit > own).length;
  if (ahead > 0 || record.outcome === 'lost') return Rank.Lost + ahead;
  return merits.includes(own) ? Rank.Drew : Rank.Won;
}

/** −1 for a bot that failed, infinity for a winner, and otherwise how long its best seat lasted. */
function meritOf(record: GameRecord, bot: string): number {
  const { seats, outcome, failed, moves } = record;
  const winners = winnersOf(record);
  let merit = 0;
  for (let seat = 0; seat < seats.length; seat++) {
    if (seats[seat] !== bot) continue;
    if (failed?.includes(seat)) return -1;
    const hasWon = winners.length > 0 ? winners.includes(seat) : outcome === 'won';
    merit = Math.max(merit, hasWon ? Infinity : (moves?.[seat] ?? 0));
  }
  return merit;
}
