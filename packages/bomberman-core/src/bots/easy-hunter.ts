import { Action } from '../actions.ts';
import { toInput } from '../inputs.ts';
import type { BombermanBot, BombView } from '../types.ts';
import { playerIn } from './checks.ts';
import { Hunter } from './hunter.ts';
import { distance } from './views.ts';

const CHANCE_OF_DAWDLING = 0.5;

/** A hunter for people to play against: it keeps stopping to think, until a fuse gets short. */
export const easyHunter: BombermanBot = (context) => {
  const brain = new Hunter(context);
  const { rng, seat, config } = context;
  const isShort = ({ fuseTicks }: BombView): boolean => 2 * fuseTicks <= config.rules.fuseTicks;
  let wakesAt = 0;
  return (view) => {
    const me = playerIn(view, seat);
    const isPressed = view.bombs.some(
      (bomb) => isShort(bomb) && distance(bomb, me) <= bomb.range + 1,
    );
    if (view.tick < wakesAt || me.strideTicks > 0) return toInput(Action.Idle);
    const action = brain.decide(view);
    if (action === Action.Idle || isPressed || rng.float() >= CHANCE_OF_DAWDLING)
      return toInput(action);
    brain.forgetPlan();
    wakesAt = view.tick + me.moveTicks * (1 + rng.int(2));
    return toInput(Action.Idle);
  };
};
