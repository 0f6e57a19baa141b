// The simple bots: two baselines to measure others against, and an easy opponent for people.

import type { BotContext } from '@games/kernel';
import { toInput } from '../game/inputs.ts';
import { Action } from '../rules/actions.ts';
import type { BombermanBot, BombermanTypes, BombView } from '../types.ts';
import { distance, isAnyWithin } from '../view/queries.ts';
import { playerIn } from './checks.ts';
import { Hunter } from './hunter.ts';
import { isDrifting } from './party/queries.ts';

/** Stands still. */
export const idle: BombermanBot = () => () => toInput(Action.Idle);

/**
 * At each tile's centre it waits, goes one of four ways, drops a bomb or, in a party game, presses
 * `use`, each equally likely.
 */
export const random: BombermanBot =
  ({ seat, rng }) =>
  (view) => {
    if (playerIn(view, seat).strideTicks > 0) return toInput(Action.Idle);
    const choice = rng.int(Action.Bomb + (view.floor ? 2 : 1));
    return toInput(choice > Action.Bomb ? Action.Use : choice);
  };

const PAUSE_CHANCE = 0.5;
const NEAR_ENEMY_TILES = 3;
const NEAR_BOSS_TILES = 4;

/** An easy hunter: it pauses at random, unless a bomb, an enemy or the boss is about to strike. */
export const easyHunter: BombermanBot = (context) => playEasyHunter(new Hunter(context), context);

export function playEasyHunter(
  hunter: Hunter,
  context: BotContext<BombermanTypes>,
): ReturnType<BombermanBot> {
  const { rng, seat, config } = context;
  const isShort = ({ fuseTicks, remote }: BombView): boolean =>
    remote || 2 * fuseTicks <= config.rules.fuseTicks;
  let wakesAt = 0;
  return (view) => {
    const me = playerIn(view, seat);
    const isInDanger =
      view.bombs.some((bomb) => isShort(bomb) && distance(bomb, me) <= bomb.range + 1) ||
      isAnyWithin(view.enemies, me, NEAR_ENEMY_TILES) ||
      isAnyWithin(view.warnings ?? [], me, 0) ||
      (view.boss && distance(view.boss, me) <= NEAR_BOSS_TILES);
    if (view.tick < wakesAt || me.strideTicks > 0) return toInput(Action.Idle);
    const action = hunter.decide(view);
    // Doing nothing on a belt or on ice would carry it off.
    const cannotPause = action === Action.Idle || isInDanger || isDrifting(view, me);
    if (cannotPause || rng.float() >= PAUSE_CHANCE) return toInput(action);
    hunter.forgetPlan();
    wakesAt = view.tick + me.moveTicks * (1 + rng.int(2));
    return toInput(Action.Idle);
  };
}
