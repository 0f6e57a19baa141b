import { createBomberman } from '@games/bomberman-core';
import type { Campaign, MatchState } from './match.ts';

/** Seat 0 and seat 1, walled off from each other. */
export const CELLS = ['1.#2.', '..#..', '#####'];

/** Has these seats stand on their own bombs until the game ends. */
export function blowUp<S extends MatchState>(state: S, ...seats: number[]): S {
  const inputs = state.match.seats.map((_, seat) => ({ bomb: seats.includes(seat) }));
  while (state.game.status === 'playing') state.game.step(inputs, 400);
  return state;
}

/** A campaign level that has just been won, with 60 points. */
export function wonLevel(level = 1, startedAt = 1000, carry = { bombs: 3 }): MatchState<Campaign> {
  const map = ['d+1..', '###..', '#####'];
  const game = createBomberman({
    map,
    level,
    seed: 'won',
    rules: { dropPercent: 0 },
    carry: [carry],
  });
  while (game.status === 'playing') {
    game.step([{ bomb: true, move: 'right' }], 14);
    game.step([{ move: 'down' }], 220);
    game.step([{ move: 'up' }], 14);
    game.step([{ move: 'left' }], 14);
  }
  return { match: { kind: 'campaign', seats: ['person'], practice: false, startedAt }, game };
}
