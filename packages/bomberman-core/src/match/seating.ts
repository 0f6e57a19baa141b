// Who plays each seat of a game, and how their inputs for a tick are collected.

import { badOption, createRng, readChoice, type Seed } from '@games/kernel';
import { hunter } from '../bots/hunter/hunter.ts';
import { search } from '../bots/search.ts';
import { easyHunter, idle } from '../bots/weak-bots.ts';
import { publicConfig } from '../setup/options.ts';
import type { BombermanBot, BombermanGame, BombermanView, Input } from '../types.ts';

export const SEATS = ['person', 'easy', 'normal', 'hard', 'empty'] as const;
/** Who sits in a seat: a person, a bot of some strength, or nobody. */
export type Seat = (typeof SEATS)[number];

const BOTS: Record<Exclude<Seat, 'person'>, BombermanBot> = {
  easy: easyHunter,
  normal: hunter,
  hard: search,
  empty: idle,
};

export function checkSeats(seats: readonly Seat[]): void {
  if (!Array.isArray(seats)) throw badOption('seats', 'a list', seats);
  for (const [index, seat] of seats.entries())
    readChoice(`seats[${index}]`, seat ?? null, SEATS, 'empty');
}

/**
 * Starts a bot in each bot's seat, and calls `createPerson` for each person's. The function that it
 * returns gives the inputs for `game.step`, and does not ask a player who is out. In fog, a bot is
 * shown only what its seat sees of the game. The bots' random numbers come from `botSeed`.
 */
export function seatPlayers(
  seats: readonly Seat[],
  game: BombermanGame,
  createPerson: (seat: number) => (view: BombermanView) => Input | null | undefined,
  botSeed: Seed = game.seed,
): (view: BombermanView) => (Input | null | undefined)[] {
  checkSeats(seats);
  const config = publicConfig(game.config);
  if (seats.length !== config.players)
    throw badOption('seats', `a list of ${config.players}, as in the game`, seats);
  const players = seats.map((who, seat) =>
    who === 'person'
      ? createPerson(seat)
      : BOTS[who]({ seat, config, rng: createRng(botSeed, `bot ${seat}`) }),
  );
  return (view) =>
    players.map((decide, seat) => {
      if (view.players[seat].lives === 0) return null;
      return decide(config.rules.sight && seats[seat] !== 'person' ? game.viewFor(seat) : view);
    });
}
