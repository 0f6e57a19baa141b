// Chooses, for each bot against each other, the game that the page links to.

import { fixtureOf } from '../results/tournament.ts';
import type { Scoreboard } from './scoreboard.ts';

export interface Example {
  /** The replay, packed as in a link. */
  link: string;
  /** The first bot's: 1, ½ or 0. */
  score: number;
}

/** The first bot's best result, from the earliest round. A game with no forfeit is preferred. */
export function findExamples(
  scoreboard: Scoreboard,
): (name: string, other: string) => Example | undefined {
  const { run, links, players, forfeited } = scoreboard;
  const best = new Map<number, Example & { merit: number }>();
  const offer = (bot: number, other: number, score: number, own: number, others: number): void => {
    // Where bots play alone, the other's loss on the same board shows the result too.
    const link = links.get(own) ?? links.get(others);
    const merit =
      score * 8 + (forfeited.has(own) || forfeited.has(others) ? 0 : 2) + Number(links.has(own));
    const key = bot * players + other;
    if (link && merit > (best.get(key)?.merit ?? -1)) best.set(key, { link, score, merit });
  };
  const rounds = new Set([...links.keys()].map((index) => fixtureOf(run.tournament, index).round));
  for (const round of [...rounds].sort((a, b) => a - b)) {
    scoreboard.visitRound(round, (a, b, score, indexA, indexB) => {
      offer(a, b, score, indexA, indexB);
      offer(b, a, 1 - score, indexB, indexA);
    });
  }
  return (name, other) => best.get(run.bots.indexOf(name) * players + run.bots.indexOf(other));
}
