// The Adventure: drawn levels for one or two players, each of them a classic game. A game's `level`
// tells where it is, so nothing needs to be stored beside its replay.

import { createRng, GameError, readInteger } from '@games/kernel';
import { createBomberman } from '../game/game.ts';
import { BOSS_KINDS, LASTING_ITEMS, POWER_UPS, RULES } from '../setup/tables.ts';
import type { BombermanGame, BombermanOptions, Carry, PowerUpKind } from '../types.ts';
import { ADVENTURE, WORLDS } from './adventure-levels.ts';

export type AdventureOptions = Pick<BombermanOptions, 'players' | 'level' | 'pace' | 'seed'>;

const FIRST_ITEMS: readonly PowerUpKind[] = ['bomb', 'range', 'speed', 'kick'];

/** Players who start in a later world get one more bomb and range for each world before it. */
export function startAdventure(options: AdventureOptions = {}): BombermanGame {
  const players = readInteger('players', options.players, 1, 2, 1);
  const level = readInteger('level', options.level, 1, ADVENTURE.length, 1);
  const bonus = WORLDS.indexOf(ADVENTURE[level - 1].world);
  const carry = Array.from({ length: players }, () => {
    return { bombs: RULES.bombs.realtime + bonus, range: RULES.range.realtime + bonus };
  });
  return createLevel(level, carry, options);
}

/**
 * The level after a won one, unless that was the last. Lasting items are kept to the end of their
 * world, and a player who is out comes back with one life.
 */
export function nextAdventureLevel(game: BombermanGame): BombermanGame | undefined {
  if (game.status !== 'won') {
    throw new GameError('impossible', `only a won level has a next; this one is ${game.status}`);
  }
  const { level, pace } = game.config;
  if (level >= ADVENTURE.length) return undefined;
  const kept = ADVENTURE[level].stage > 1 ? LASTING_ITEMS : [];
  const carry = game.view().players.map((player) => {
    const { lives, score, bombs, range, moveTicks, kick } = player;
    const items = Object.fromEntries(kept.map((item) => [item, player[item]]));
    return { lives: Math.max(lives, 1), score, bombs, range, moveTicks, kick, ...items };
  });
  const rng = createRng(game.seed, 'next level');
  const seed = Array.from({ length: 32 }, () => rng.int(16).toString(16)).join('');
  return createLevel(level + 1, carry, { pace, seed });
}

function createLevel(
  level: number,
  carry: Partial<Carry>[],
  { pace, seed }: AdventureOptions,
): BombermanGame {
  const { introduces, map } = ADVENTURE[level - 1];
  const known = [...FIRST_ITEMS, ...ADVENTURE.slice(0, level).map((past) => past.introduces)];
  const weights = Object.entries(POWER_UPS)
    .filter(([kind]) => known.includes(kind as PowerUpKind))
    .map(([kind, { partyWeight }]) => [kind, partyWeight]);
  return createBomberman({
    pace,
    level,
    map: carry.length === 1 ? map.map((row) => row.replace('2', '.')) : map,
    items: Object.fromEntries(weights),
    boss: BOSS_KINDS.find((kind) => kind === introduces),
    rules: { friendlyFire: false },
    carry,
    seed,
  });
}
