// The part of a header that makes a run a tournament, and who plays which of its games.

export interface SprtSettings {
  elo0: number;
  elo1: number;
  /** The chance of accepting `elo1` when `elo0` is true. */
  alpha: number;
  /** The chance of accepting `elo0` when `elo1` is true. */
  beta: number;
}

export interface Tournament {
  /** The side that each seat is on. One bot plays all the seats of a side. */
  sides: number[];
  /** A bot for each side, as indexes into the run's `bots`. In a game for one, each is a lone bot. */
  pairings: number[][];
  /** In a round, each pairing plays that round's map once from each side. */
  rounds: number;
  sprt?: SprtSettings;
}

export interface Fixture {
  round: number;
  /** An index into `pairings`. */
  pairing: number;
  /** Which of the pairing's games in that round it is. */
  leg: number;
}

export function countSides({ pairings }: Tournament): number {
  return pairings[0]?.length ?? 0;
}

export function countGames(tournament: Tournament, rounds = tournament.rounds): number {
  return rounds * tournament.pairings.length * countSides(tournament);
}

/**
 * A pairing plays all its rounds in a row, so that its programs are started seldom. A sequential
 * test needs whole rounds early instead.
 */
export function indexOf(tournament: Tournament, { round, pairing, leg }: Fixture): number {
  const { rounds, pairings, sprt } = tournament;
  const slot = sprt ? round * pairings.length + pairing : pairing * rounds + round;
  return slot * countSides(tournament) + leg;
}

export function fixtureOf(tournament: Tournament, index: number): Fixture {
  const { rounds, pairings, sprt } = tournament;
  const leg = index % countSides(tournament);
  const slot = (index - leg) / countSides(tournament);
  return sprt
    ? { round: Math.floor(slot / pairings.length), pairing: slot % pairings.length, leg }
    : { round: slot % rounds, pairing: Math.floor(slot / rounds), leg };
}

/**
 * The bot on each side in a game. The bots move on by one side in each leg. Successive rounds go
 * through every order in which they can sit round the map, so that none always has the same neighbour.
 */
export function botsBySide(tournament: Tournament, index: number): number[] {
  const { round, pairing, leg } = fixtureOf(tournament, index);
  const waiting = [...(tournament.pairings[pairing] ?? [])];
  const order = waiting.splice(0, 1);
  for (let digits = round; waiting.length > 0; ) {
    const choice = digits % waiting.length;
    digits = Math.floor(digits / waiting.length);
    order.push(...waiting.splice(choice, 1));
  }
  return order.map((_, side) => order[(side + order.length - leg) % order.length] as number);
}
