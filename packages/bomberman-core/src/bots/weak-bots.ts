// The simple bots: two baselines to measure others against, and an easy opponent for people.

import { toInput } from '../game/inputs.ts';
import { Action } from '../rules/actions.ts';
import type { BombermanBot, BombermanView, PlayerView, Rules } from '../types.ts';
import { distance, isAnyWithin } from '../view/queries.ts';
import { playerIn } from './checks.ts';
import { createTactics } from './hunter/hunter.ts';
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
export const easyHunter: BombermanBot = (context) => {
  const hunter = createTactics(context);
  const { rng, seat, config } = context;
  let wakesAt = 0;
  return (view) => {
    const me = playerIn(view, seat);
    if (view.tick < wakesAt || me.lives === 0 || me.strideTicks > 0) return toInput(Action.Idle);
    const action = hunter.decide(view, me);
    // Doing nothing on a belt or on ice would carry it off.
    const cannotPause =
      action === Action.Idle || isInDanger(view, me, config.rules) || isDrifting(view, me);
    if (cannotPause || rng.float() >= PAUSE_CHANCE) return toInput(action);
    hunter.forgetPlan();
    wakesAt = view.tick + me.moveTicks * (1 + rng.int(2));
    return toInput(Action.Idle);
  };
};

function isInDanger(view: BombermanView, me: PlayerView, rules: Rules): boolean {
  const { bombs, enemies, warnings, boss } = view;
  for (const bomb of bombs) {
    const isSoon = bomb.remote || 2 * bomb.fuseTicks <= rules.fuseTicks;
    if (isSoon && distance(bomb, me) <= bomb.range + 1) return true;
  }
  if (boss && distance(boss, me) <= NEAR_BOSS_TILES) return true;
  if (warnings && isAnyWithin(warnings, me, 0)) return true;
  return isAnyWithin(enemies, me, NEAR_ENEMY_TILES);
}
