import { badOption } from '../error.ts';
import { checkAction } from './batch.ts';
import type { Policy } from './types.ts';

export function checkPolicy(policy: Policy): void {
  if (typeof policy !== 'function') throw badOption('policy', 'a function', policy);
}

export async function askPolicy(
  policy: Policy,
  observation: Uint8Array,
  mask: Uint8Array,
): Promise<number> {
  return checkAction(await policy(observation, mask), mask.length);
}
