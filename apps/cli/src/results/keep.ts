// `--keep`: which games' replays are wanted.

import type { Outcome } from '@games/kernel/contract';
import { InputError } from '../errors.ts';
import { findName, quote } from '../io/text.ts';
import { Rank, rankOf } from './ranks.ts';
import type { GameRecord, Run } from './run.ts';

export interface KeepRule {
  outcome: Outcome;
  /** If given, the outcome is that bot's own instead of the game's. */
  bot?: string;
}

/** The rules with their bots' names spelled as the run has them. */
export function resolveKeepRules(rules: readonly KeepRule[], { bots }: Run): KeepRule[] {
  return rules.map(({ outcome, bot }) => {
    if (bot === undefined || bots.includes(bot)) return { outcome, bot };
    const name = findName(bots, bot);
    if (name !== undefined) return { outcome, bot: name };
    throw new InputError(
      `--keep names ${quote(bot)}, but the bots are ${quote([...new Set(bots)])}`,
    );
  });
}

export function isKept(rules: readonly KeepRule[], record: GameRecord): boolean {
  return rules.some(({ outcome, bot }) => {
    if (bot === undefined) return outcome === record.outcome;
    if (!record.seats.includes(bot)) return false;
    const rank = rankOf(record, bot);
    return {
      won: rank === Rank.Won,
      draw: rank === Rank.Drew,
      lost: rank >= Rank.Lost,
      error: rank === Rank.Forfeited,
      timeout: record.outcome === 'timeout',
    }[outcome];
  });
}
