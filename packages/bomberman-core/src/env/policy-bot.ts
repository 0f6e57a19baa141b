import { type AsyncBot, readRecord } from '@games/kernel';
import { askPolicy, checkPolicy, type Policy } from '@games/kernel/env';
import { legalActions } from '../bots/legal-actions.ts';
import { observationPlanes, observe } from '../bots/observe.ts';
import { toInput } from '../game/inputs.ts';
import { Action } from '../rules/actions.ts';
import { isPartyGame } from '../setup/setup.ts';
import type { BombermanTypes } from '../types.ts';
import { countActions, heldPartOf, readFrameSkip } from './actions.ts';

/** A bot that shows a policy what an environment would, and plays the action that it chooses. */
export function createPolicyBot(
  policy: Policy,
  settings?: { readonly frameSkip?: number },
): AsyncBot<BombermanTypes> {
  checkPolicy(policy);
  const frameSkip = readFrameSkip(readRecord('settings', settings, ['frameSkip']).frameSkip);
  return ({ seat, config }) => {
    const size = observationPlanes(config).length * config.height * config.width;
    const observation = new Uint8Array(size);
    const mask = new Uint8Array(countActions(isPartyGame(config)));
    let action: number = Action.Idle;
    let heldUntil = 0;
    return async (view) => {
      if (view.tick < heldUntil) return toInput(heldPartOf(action));
      heldUntil = view.tick + frameSkip;
      observe(view, seat, observation);
      mask.fill(0);
      for (const legal of legalActions(view, seat)) mask[legal] = 1;
      action = await askPolicy(policy, observation, mask);
      return toInput(action);
    };
  };
}
