// Makes the first game of an online match from a room's settings, and each game after it.

import { type BombermanGame, createBomberman, GameError, MAP_SYMBOLS } from '@games/bomberman-core';
import {
  type Battle,
  nextAdventureLevel,
  nextRound,
  type Seat,
  startAdventure,
  startBattle,
} from '@games/bomberman-core/match';
import * as v from 'valibot';
import { type BombermanSettings, bombermanSettings } from '../settings.ts';

export interface Match {
  readonly mode: BombermanSettings['mode'];
  /** As the room gave them. The game may lack empty seats at the end, or have more. */
  readonly seats: readonly Seat[];
  readonly battle?: Battle;
  readonly game: BombermanGame;
}

export function startMatch(given: BombermanSettings, seats: readonly Seat[], seed: string): Match {
  const parsed = v.safeParse(bombermanSettings, given);
  if (!parsed.success) throw new GameError('bad-options', v.summarize(parsed.issues));
  const { mode, firstTo = 1, ...options } = parsed.output;
  const inGame = seatsInGame(seats, options.map);
  if (mode === 'battle') {
    const teams =
      options.teams && inGame.map((_, seat) => options.teams?.[seat] ?? defaultTeam(seat));
    return { mode, seats, ...startBattle({ ...options, teams, seats: inGame, firstTo, seed }) };
  }
  const players = inGame.length;
  if (mode === 'classic') {
    const game = createBomberman({ ...options, players, seed });
    return { mode, seats, game: remake(game, seed, (seat) => inGame[seat] === 'empty') };
  }
  const { level, pace: _pace, ...others } = options;
  const [unused] = Object.entries(others).find(([, value]) => value !== undefined) ?? [];
  if (unused) throw new GameError('bad-options', `the Adventure's levels set their own ${unused}`);
  const game = startAdventure({ players, level, seed });
  return { mode, seats, game: remake(game, seed, (seat) => inGame[seat] === 'empty') };
}

const defaultTeam = (seat: number): number => seat % 2;

/** A drawn map has a seat for each start. Otherwise empty seats at the end would enlarge the map. */
function seatsInGame(seats: readonly Seat[], map: readonly string[] | undefined): Seat[] {
  const taken = seats.reduce((count, who, seat) => (who === 'empty' ? count : seat + 1), 0);
  const starts = [...MAP_SYMBOLS.starts].filter((start) => map?.some((row) => row.includes(start)));
  const length = Math.max(taken, starts.length);
  return Array.from({ length }, (_, seat) => seats[seat] ?? 'empty');
}

/** The same options with another seed, and with some seats left out. */
function remake(
  { config }: BombermanGame,
  seed: string,
  isOut: (seat: number) => boolean,
): BombermanGame {
  const seats = Array.from({ length: config.players }, (_, seat) => seat);
  const carry = seats.some(isOut)
    ? seats.map((seat) => ({ ...config.carry?.[seat], ...(isOut(seat) && { lives: 0 }) }))
    : config.carry;
  return createBomberman({ ...config, carry, seed });
}

/**
 * If the match goes on after its finished game, a function that makes the next from a fresh seed.
 * It ends early once no person is left, or no rival.
 */
export function continueMatch(
  match: Match,
  resigned: ReadonlySet<number>,
): ((seed: string) => Match) | undefined {
  const seats = match.seats.map((who, seat) => (resigned.has(seat) ? 'empty' : who));
  const isOut = (seat: number): boolean => (seats[seat] ?? 'empty') === 'empty';
  const next = seats.includes('person') && nextGame(match);
  if (!next) return undefined;
  const { teams, carry } = next.game.config;
  const left = [...seats.keys()].filter((seat) => !isOut(seat) && carry?.[seat]?.lives !== 0);
  const sides = new Set(left.map((seat) => teams?.[seat] ?? seat));
  if (sides.size < (match.battle ? 2 : 1)) return undefined;
  // The engine derives a next seed from the last, which the replay has just revealed.
  return (seed) => ({ ...match, ...next, seats, game: remake(next.game, seed, isOut) });
}

function nextGame({ mode, battle, game }: Match): Pick<Match, 'battle' | 'game'> | undefined {
  if (battle) return nextRound(battle, game);
  if (game.status !== 'won' || (mode === 'classic' && game.config.map)) return undefined;
  const level = mode === 'adventure' ? nextAdventureLevel(game) : game.nextLevel();
  return level && { game: level };
}
