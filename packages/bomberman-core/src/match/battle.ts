// A battle of several rounds, each of them a game. The first to win `firstTo` rounds wins.

import { GameError, readInteger } from '@games/kernel';
import { createBomberman } from '../game/game.ts';
import type { BombermanGame, BombermanOptions, BombermanView } from '../types.ts';
import { checkSeats, type Seat } from './seating.ts';

/** How a battle stands. It is plain JSON, to be stored beside the replay of the current round. */
export interface Battle {
  seats: readonly Seat[];
  firstTo: number;
  /** From 1. */
  round: number;
  /** By seat, the rounds won before the current one. */
  wins: readonly number[];
  /** The first round's seed, from which the others are derived. */
  seed: string;
}

export interface BattleOptions
  extends Omit<BombermanOptions, 'mode' | 'players' | 'level' | 'carry' | 'boss'> {
  readonly seats: readonly Seat[];
  readonly firstTo: number;
}

/** An empty seat stays out of the game, so that the others keep their corners. */
export function startBattle({ seats, firstTo, ...options }: BattleOptions): {
  battle: Battle;
  game: BombermanGame;
} {
  checkSeats(seats);
  readInteger('firstTo', firstTo, 1, Number.MAX_SAFE_INTEGER);
  const carry = seats.map((seat) => (seat === 'empty' ? { lives: 0 } : {}));
  const game = createBomberman({ ...options, mode: 'battle', players: seats.length, carry });
  return { battle: { seats, firstTo, round: 1, wins: seats.map(() => 0), seed: game.seed }, game };
}

/** The round after a finished one, unless the battle has a champion. Other fields are kept. */
export function nextRound<B extends Battle>(
  battle: B,
  game: BombermanGame,
): { battle: B; game: BombermanGame } | undefined {
  if (game.status === 'playing') throw new GameError('impossible', 'the round is not over yet');
  const view = game.view();
  if (championOf(battle, view) !== undefined) return undefined;
  const round = battle.round + 1;
  return {
    battle: { ...battle, round, wins: winsOf(battle, view) },
    game: createBomberman({ ...game.config, seed: `${battle.seed}/${round}` }),
  };
}

/** By seat, the rounds won, counting the one in `view`. A team's win counts for all who play in it. */
export function winsOf(battle: Battle, view: BombermanView): number[] {
  const winners = view.winners ?? [view.winner];
  return battle.wins.map(
    (wins, seat) => wins + Number(winners.includes(seat) && battle.seats[seat] !== 'empty'),
  );
}

/** The seat that has won the battle, or the first of the team that has. */
export function championOf(battle: Battle, view: BombermanView): number | undefined {
  const seat = winsOf(battle, view).findIndex((wins) => wins >= battle.firstTo);
  return seat < 0 ? undefined : seat;
}
