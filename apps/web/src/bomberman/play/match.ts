import {
  type BombermanGame,
  type BombermanView,
  type Carry,
  createBomberman,
} from '@games/bomberman-core';

export const SEATS = ['person', 'easy', 'normal', 'hard', 'empty'] as const;
/** Who sits in a seat: a person, a bot of some strength, or nobody. */
export type Seat = (typeof SEATS)[number];

export interface Campaign {
  kind: 'campaign';
  seats: Seat[];
  /** Milliseconds since 1970. It also tells one run from another in the high scores. */
  startedAt: number;
  /** Whether the practice overlay has been on. */
  practice: boolean;
}

export interface Battle {
  kind: 'battle';
  seats: Seat[];
  practice: boolean;
  firstTo: number;
  round: number;
  /** By seat, in the rounds before this one. */
  wins: number[];
  seed: string;
}

/** A classic game on a map from the editor. */
export interface Trial {
  kind: 'trial';
  seats: Seat[];
  practice: boolean;
}

export type Match = Campaign | Battle | Trial;

/** A game, and the match that it is a level or a round of. */
export interface Play<M extends Match = Match> {
  match: M;
  game: BombermanGame;
}

export interface CampaignSetup {
  players: number;
  level?: number;
  carry?: readonly Partial<Carry>[];
  seed?: string;
}

export interface BattleSetup {
  seats: Seat[];
  firstTo: number;
  map?: readonly string[];
  seed?: string;
}

export function startCampaign(setup: CampaignSetup): Play<Campaign> {
  const seats = Array<Seat>(setup.players).fill('person');
  return {
    match: { kind: 'campaign', seats, practice: false, startedAt: Date.now() },
    game: createBomberman(setup),
  };
}

export function startBattle({ seats, firstTo, map, seed }: BattleSetup): Play<Battle> {
  const game = createRound(seats, map, seed);
  const wins = seats.map(() => 0);
  return {
    match: { kind: 'battle', seats, practice: false, firstTo, round: 1, wins, seed: game.seed },
    game,
  };
}

/** The keyboard has room for two people, so further starts go to bots. */
export function startTrial(map: readonly string[] | undefined): Play<Trial> {
  const game = createBomberman({ map });
  const seats = game.view().players.map((_, seat): Seat => (seat < 2 ? 'person' : 'normal'));
  return { match: { kind: 'trial', seats, practice: false }, game };
}

function createRound(seats: Seat[], map: BattleSetup['map'], seed?: string): BombermanGame {
  const carry = seats.map((seat) => (seat === 'empty' ? { lives: 0 } : {}));
  return createBomberman({ mode: 'battle', players: seats.length, carry, map, seed });
}

/** The same kind of match from its beginning, with a new seed. */
export function restart({ match, game }: Play): Play {
  const { map } = game.config;
  if (match.kind === 'campaign') return startCampaign({ players: match.seats.length });
  if (match.kind === 'trial') return startTrial(map);
  return startBattle({ seats: match.seats, firstTo: match.firstTo, map });
}

/** The level or round that follows a finished game, unless the match ends with it. */
export function proceed({ match, game }: Play): Play | undefined {
  if (match.kind === 'campaign') {
    return game.status === 'won' ? { match, game: game.nextLevel() } : undefined;
  }
  const view = game.view();
  if (match.kind === 'trial' || championOf(match, view) !== undefined) return undefined;
  const round = match.round + 1;
  return {
    match: { ...match, round, wins: winsOf(match, view) },
    game: createRound(match.seats, game.config.map, `${match.seed}/${round}`),
  };
}

/** Rounds won by seat, the one in `view` included. */
export function winsOf(battle: Battle, view: BombermanView): number[] {
  return battle.wins.map((wins, seat) => wins + (seat === view.winner ? 1 : 0));
}

export function championOf(battle: Battle, view: BombermanView): number | undefined {
  const seat = winsOf(battle, view).findIndex((wins) => wins >= battle.firstTo);
  return seat < 0 ? undefined : seat;
}

/** The seats that people sit in, in order. */
export function peopleIn(seats: readonly Seat[]): number[] {
  return seats.flatMap((who, seat) => (who === 'person' ? [seat] : []));
}

export function teamScore(view: BombermanView): number {
  return view.players.reduce((sum, player) => sum + player.score, 0);
}
