// The kinds of match that the app offers, and how one game of a match leads to the next.

import {
  type BombermanConfig,
  type BombermanGame,
  type BombermanOptions,
  type BombermanView,
  type Carry,
  createBomberman,
  type EnemyKind,
} from '@games/bomberman-core';
import * as battles from '@games/bomberman-core/match';

export const MATCH_KINDS = ['campaign', 'adventure', 'battle', 'trial'] as const;

interface MatchBase {
  seats: readonly battles.Seat[];
  /** Whether the practice overlay has been on. */
  practice: boolean;
}

/** A run through the levels of the original game, or of the Adventure. */
export interface Campaign extends MatchBase {
  kind: 'campaign' | 'adventure';
  /** Milliseconds since 1970. It also tells one run from another in the high scores. */
  startedAt: number;
}

export interface Battle extends MatchBase, battles.Battle {
  kind: 'battle';
}

/** A classic game on a map from the editor. */
interface Trial extends MatchBase {
  kind: 'trial';
}

export type Match = Campaign | Battle | Trial;

/** A match, and the game that is its current level or round. */
export interface MatchState<M extends Match = Match> {
  match: M;
  game: BombermanGame;
}

interface CampaignOptions {
  players: number;
  level?: number;
  carry?: readonly Partial<Carry>[];
  seed?: string;
}

export function isCampaign(match: Match): match is Campaign {
  return match.kind === 'campaign' || match.kind === 'adventure';
}

export function startCampaign(options: CampaignOptions): MatchState<Campaign> {
  return startRun('campaign', createBomberman(options));
}

export function startAdventure(options: Omit<CampaignOptions, 'carry'>): MatchState<Campaign> {
  return startRun('adventure', battles.startAdventure(options));
}

function startRun(kind: Campaign['kind'], game: BombermanGame): MatchState<Campaign> {
  const seats = Array<battles.Seat>(game.config.players).fill('person');
  return { match: { kind, seats, practice: false, startedAt: Date.now() }, game };
}

export function startBattle(options: battles.BattleOptions): MatchState<Battle> {
  const { battle, game } = battles.startBattle(options);
  return { match: { kind: 'battle', practice: false, ...battle }, game };
}

/** The keyboard has room for two people, so further starts go to bots. */
export function startTrial(options: BombermanOptions): MatchState<Trial> {
  const game = createBomberman({ ...options, mode: 'classic' });
  const seats = game.view().players.map((_, seat) => (seat < 2 ? 'person' : 'normal'));
  return { match: { kind: 'trial', seats, practice: false }, game };
}

/** The same kind of match from its beginning, with a new seed. */
export function restart({ match, game }: MatchState): MatchState {
  const { map, rules, items, boss, arena, teams } = game.config;
  const { seats } = match;
  if (match.kind === 'battle') {
    return startBattle({ seats, firstTo: match.firstTo, map, rules, items, arena, teams });
  }
  if (match.kind === 'trial') return startTrial({ map, rules, items, boss });
  return (match.kind === 'campaign' ? startCampaign : startAdventure)({ players: seats.length });
}

/** Whether there is more to play: this game, or a level or round after it. */
export function isUnfinished({ match, game }: MatchState): boolean {
  if (game.status === 'playing') return true;
  if (match.kind === 'battle') return battles.championOf(match, game.view()) === undefined;
  if (match.kind === 'trial' || game.status !== 'won') return false;
  return match.kind === 'campaign' || game.config.level < battles.ADVENTURE.length;
}

/** The level or round that follows a finished game, unless the match ends with it. */
export function nextGame({ match, game }: MatchState): MatchState | undefined {
  if (match.kind !== 'battle') {
    if (!isUnfinished({ match, game })) return undefined;
    const level = match.kind === 'adventure' ? battles.nextAdventureLevel(game) : game.nextLevel();
    return level && { match, game: level };
  }
  const next = battles.nextRound(match, game);
  return next && { match: next.battle, game: next.game };
}

/** The seats that people sit in, in order. */
export function peopleIn(seats: readonly battles.Seat[]): number[] {
  return seats.flatMap((who, seat) => (who === 'person' ? [seat] : []));
}

/** The seats in play, grouped by team. Without teams, each is a side of its own. */
export function sidesOf(
  seats: readonly battles.Seat[],
  teams: readonly (number | undefined)[] = [],
): number[][] {
  const inPlay = seats.flatMap((who, seat) => (who === 'empty' ? [] : seat));
  const sideOf = (seat: number): number => teams[seat] ?? seat;
  const sides = [...new Set(inPlay.map(sideOf))];
  return sides.map((side) => inPlay.filter((seat) => sideOf(seat) === side));
}

export function winnersOf({ winner, winners }: BombermanView): number[] {
  return winners ?? (winner === null ? [] : [winner]);
}

export function teamScore(view: BombermanView): number {
  return view.players.reduce((sum, player) => sum + player.score, 0);
}

/** The kind of enemy that a level has and the one before it does not, if there is one. */
export function newEnemy({ level, seed }: BombermanConfig): EnemyKind | undefined {
  const enemiesOf = (level: number): EnemyKind[] =>
    createBomberman({ level, seed })
      .view()
      .enemies.map(({ kind }) => kind);
  const known = level > 1 ? enemiesOf(level - 1) : [];
  return enemiesOf(level).find((kind) => !known.includes(kind));
}
