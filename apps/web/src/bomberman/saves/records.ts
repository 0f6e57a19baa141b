import { type Carry, GameError } from '@games/bomberman-core';
import * as v from 'valibot';
import { integer, timestamp } from '../../shell/schemas.ts';
import { defineStore } from '../../shell/store.ts';
import { type Campaign, type Play, startCampaign, teamScore } from '../play/match.ts';

export const TEAMS = ['solo', 'coop'] as const;
export type Team = (typeof TEAMS)[number];

export type Gear = Pick<Carry, 'bombs' | 'range' | 'moveTicks'>;

/** For each level cleared, the power-ups that each player last left it with. */
export type Progress = Record<Team, Gear[][]>;

export interface HighScore {
  startedAt: number;
  score: number;
  level: number;
}

export type HighScores = Record<Team, HighScore[]>;

const KEPT_SCORES = 10;

const levels = v.array(
  v.array(v.object({ bombs: integer(), range: integer(), moveTicks: integer() })),
);

export const progress = defineStore<Progress>({
  key: 'bomberman.progress',
  version: 1,
  schema: v.object({ solo: levels, coop: levels }),
  initial: { solo: [], coop: [] },
  merge: (mine, imported) => ({
    solo: [...mine.solo, ...imported.solo.slice(mine.solo.length)],
    coop: [...mine.coop, ...imported.coop.slice(mine.coop.length)],
  }),
});

const table = v.array(v.object({ startedAt: timestamp, score: integer(), level: integer() }));

export const highScores = defineStore<HighScores>({
  key: 'bomberman.scores',
  version: 1,
  schema: v.object({ solo: table, coop: table }),
  initial: { solo: [], coop: [] },
  merge: (mine, imported) => ({
    solo: rank([...mine.solo, ...imported.solo]),
    coop: rank([...mine.coop, ...imported.coop]),
  }),
});

/** The best runs, each once with its best score. Of two equal scores the earlier leads. */
export function rank(scores: readonly HighScore[]): HighScore[] {
  return scores
    .toSorted((a, b) => b.score - a.score || a.startedAt - b.startedAt || b.level - a.level)
    .filter((run, place, all) => place === all.findIndex((r) => r.startedAt === run.startedAt))
    .slice(0, KEPT_SCORES);
}

export function teamOf(campaign: Campaign): Team {
  return campaign.seats.length === 1 ? 'solo' : 'coop';
}

/** Notes how far a campaign has come. Noting the same game twice changes nothing. */
export function recordCampaign({ match, game }: Play<Campaign>): void {
  const team = teamOf(match);
  const view = game.view();
  const run = { startedAt: match.startedAt, score: teamScore(view), level: view.level };
  if (run.score > 0 && !match.practice) {
    highScores.update((all) => ({ ...all, [team]: rank([...all[team], run]) }));
  }
  if (view.status === 'won') {
    const gear = view.players.map(({ bombs, range, moveTicks }) => ({ bombs, range, moveTicks }));
    progress.update((all) => ({ ...all, [team]: all[team].toSpliced(view.level - 1, 1, gear) }));
  }
}

/** A new run from a level that has been reached, with the power-ups last brought to it. */
export function startAtLevel(team: Team, level: number, seed?: string): Play<Campaign> {
  const setup = { players: team === 'solo' ? 1 : 2, level, seed };
  try {
    return startCampaign({ ...setup, carry: progress.get()[team][level - 2] });
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    progress.setAside();
    return startCampaign(setup);
  }
}
