// The records of the campaign and of the Adventure: the levels reached, and the scores.

import { type Carry, LIMITS } from '@games/bomberman-core';
import * as v from 'valibot';
import { integer, timestamp } from '../../shell/storage/schemas.ts';
import { defineStore } from '../../shell/storage/store.ts';
import {
  type Campaign,
  type MatchState,
  startAdventure,
  startCampaign,
  teamScore,
} from '../play/match.ts';

export const TEAMS = ['solo', 'coop'] as const;
export type Team = (typeof TEAMS)[number];

type PowerUps = Pick<Carry, 'bombs' | 'range' | 'moveTicks'>;

export interface HighScore {
  startedAt: number;
  score: number;
  level: number;
}

const within = ({ min, max }: { min: number; max: number }) => integer(min, max);
const powerUps = v.object({
  bombs: within(LIMITS.bombs),
  range: within(LIMITS.range),
  moveTicks: within(LIMITS.moveTicks),
});
const levels = (players: number) => v.array(v.pipe(v.array(powerUps), v.maxLength(players)));

/** For each level cleared, and each seat, the best of every power-up that the level was left with. */
export const progress = defineStore<Record<Team, PowerUps[][]>>({
  key: 'bomberman.progress',
  schema: v.object({ solo: levels(1), coop: levels(2) }),
  initial: { solo: [], coop: [] },
  merge: (mine, other) => ({
    solo: mergeByIndex(mine.solo, other.solo, bestBySeat),
    coop: mergeByIndex(mine.coop, other.coop, bestBySeat),
  }),
});

function mergeByIndex<T>(mine: T[], other: T[], merge: (mine: T, other: T) => T): T[] {
  const merged = mine.map((item, index) => merge(item, other[index] ?? item));
  return [...merged, ...other.slice(mine.length)];
}

function bestBySeat(mine: PowerUps[], other: PowerUps[]): PowerUps[] {
  return mergeByIndex(mine, other, (a, b) => ({
    bombs: Math.max(a.bombs, b.bombs),
    range: Math.max(a.range, b.range),
    moveTicks: Math.min(a.moveTicks, b.moveTicks),
  }));
}

const table = v.array(v.object({ startedAt: timestamp, score: integer(), level: integer() }));

/** Every run that has scored, the best first. */
export const highScores = defineStore<Record<Team, HighScore[]>>({
  key: 'bomberman.scores',
  schema: v.object({ solo: table, coop: table }),
  initial: { solo: [], coop: [] },
  merge: (mine, other) => ({
    solo: rank([...mine.solo, ...other.solo]),
    coop: rank([...mine.coop, ...other.coop]),
  }),
});

interface AdventureRecord {
  /** How many levels have been cleared. */
  cleared: number;
  scores: HighScore[];
}

const adventureRecord = v.object({ cleared: integer(), scores: table });

export const adventureRecords = defineStore<Record<Team, AdventureRecord>>({
  key: 'bomberman.adventure',
  schema: v.object({ solo: adventureRecord, coop: adventureRecord }),
  initial: { solo: { cleared: 0, scores: [] }, coop: { cleared: 0, scores: [] } },
  merge: (mine, other) => ({
    solo: bestRecord(mine.solo, other.solo),
    coop: bestRecord(mine.coop, other.coop),
  }),
});

function bestRecord(mine: AdventureRecord, other: AdventureRecord): AdventureRecord {
  const scores = rank([...mine.scores, ...other.scores]);
  return { cleared: Math.max(mine.cleared, other.cleared), scores };
}

export function scoresOf(kind: Campaign['kind'], team: Team): HighScore[] {
  return kind === 'campaign' ? highScores.value[team] : adventureRecords.value[team].scores;
}

/** Each run once, with its best score. Of two equal scores the earlier leads. */
function rank(scores: readonly HighScore[]): HighScore[] {
  const seen = new Set<number>();
  return scores
    .toSorted((a, b) => b.score - a.score || a.startedAt - b.startedAt || b.level - a.level)
    .filter(({ startedAt }) => !seen.has(startedAt) && seen.add(startedAt));
}

export function teamOf(campaign: Campaign): Team {
  return campaign.seats.length === 1 ? 'solo' : 'coop';
}

/** Records how far a campaign has come. */
export function recordCampaign({ match, game }: MatchState<Campaign>): void {
  const team = teamOf(match);
  const view = game.view();
  const run = { startedAt: match.startedAt, score: teamScore(view), level: view.level };
  const known = scoresOf(match.kind, team).find(({ startedAt }) => startedAt === run.startedAt);
  const isRecorded = known && known.score >= run.score && known.level >= run.level;
  const isNewScore = run.score > 0 && !match.practice && !isRecorded;
  const isWon = view.status === 'won';

  if (match.kind === 'adventure') {
    const added = { cleared: isWon ? view.level : 0, scores: isNewScore ? [run] : [] };
    adventureRecords.update((all) =>
      isNewScore || added.cleared > all[team].cleared
        ? { ...all, [team]: bestRecord(all[team], added) }
        : all,
    );
    return;
  }
  if (isNewScore) highScores.update((all) => ({ ...all, [team]: rank([...all[team], run]) }));
  if (isWon) {
    const left = view.players.map(({ bombs, range, moveTicks }) => ({ bombs, range, moveTicks }));
    progress.update((all) => {
      const best = bestBySeat(all[team][view.level - 1] ?? [], left);
      return { ...all, [team]: all[team].toSpliced(view.level - 1, 1, best) };
    });
  }
}

/** A new run from a level that has been reached, with the best power-ups brought to it. */
export function startAtLevel(team: Team, level: number, seed?: string): MatchState<Campaign> {
  const carry = progress.value[team][level - 2];
  return startCampaign({ players: team === 'solo' ? 1 : 2, level, seed, carry });
}

export function startAdventureAt(team: Team, level: number, seed?: string): MatchState<Campaign> {
  return startAdventure({ players: team === 'solo' ? 1 : 2, level, seed });
}
