import type { AsyncBot } from '@games/kernel';
import { askPolicy, checkPolicy, type Policy } from '@games/kernel/env';
import type { MinesweeperTypes } from '../types.ts';
import { observeView, toReveal } from './observe.ts';

/** A bot that shows a policy what an environment would, and plays the action that it chooses. */
export function createPolicyBot(policy: Policy): AsyncBot<MinesweeperTypes> {
  checkPolicy(policy);
  return () => async (view) => {
    const { observation, mask } = observeView(view);
    const reveal = toReveal(await askPolicy(policy, observation, mask), view.width);
    const { x, y } = reveal;
    // A flag blocks a reveal.
    return view.rows[y][x] === 'F' ? [{ type: 'flag', x, y, to: 'none' }, reveal] : reveal;
  };
}
