// Tournaments among made-up players of known strength, with no engine.

import { createRng } from '@games/kernel/contract';
import { runOf } from '../results/results.fixture.ts';
import { seatsOf, seedOf } from '../results/run.ts';
import { countGames, fixtureOf } from '../results/tournament.ts';
import { roundRobin } from '../tournament/pairings.ts';
import { Scoreboard } from './scoreboard.ts';

/** The header for bots `0`, `1` and so on, `size` to a game. */
export function tournamentOf(bots, { size = 2, rounds = 2, each = bots ** 3, ...more } = {}) {
  const sides = [...Array(size).keys()];
  const tournament = { rounds, sides, pairings: roundRobin(bots, size, each), ...more };
  const names = [...Array(bots).keys()].map(String);
  const count = countGames(tournament);
  return runOf({ format: 2, bots: names, rotate: size > 1, tournament, count });
}

/** A game in which each seat lasts for its number of `moves`. A lone bot wins with any but 0. */
export function gameOf(run, index, movesOf) {
  const seats = seatsOf(run, index);
  const moves = seats.map(movesOf);
  const longest = Math.max(...moves);
  const isDraw = moves.indexOf(longest) !== moves.lastIndexOf(longest);
  const outcome = isDraw ? 'draw' : longest > 0 ? 'won' : 'lost';
  const winner = run.rotate && !isDraw ? moves.indexOf(longest) : null;
  const ms = moves.map(() => 1);
  const seed = seedOf(run, index);
  return { index, seed, outcome, steps: 1, digest: 'd', seats, winner, scores: ms, moves, ms };
}

/**
 * Adds games until the tournament is over. `play` is given the bot, and a random number that with
 * the chance `mapShare` is the one it always has on that map. So games on one map are related.
 */
export function playMadeUp(run, seed, mapShare, play) {
  const rng = createRng(seed);
  const scoreboard = new Scoreboard(run);
  const onMap = [];
  for (let index = 0; index < scoreboard.count; index++) {
    const { round } = fixtureOf(run.tournament, index);
    onMap[round] ??= run.bots.map(() => rng.float());
    const luckOf = (bot) => (rng.float() < mapShare ? onMap[round][bot] : rng.float());
    scoreboard.add(gameOf(run, index, (name) => play(Number(name), luckOf, index)));
  }
  return scoreboard;
}

/** Exponential lifetimes: one bot outlasts another with exactly the Bradley–Terry chance. */
export const lifetimes = (elos) => (bot, luckOf) =>
  -Math.log(1 - luckOf(bot)) * 10 ** (elos[bot] / 400);
