import type { ReplayViewer } from './contract.ts';
import { InputError } from './errors.ts';
import type { StepChoice } from './values.ts';

/** The step that `--at` names. A viewer would take one past the end for the end. */
export function findStep({ length }: Pick<ReplayViewer, 'length'>, at: StepChoice): number {
  if (at === 'end') return length;
  if (at <= length) return at;
  throw new InputError(`--at must be from 0 to ${length}, the steps of the game, got ${at}`);
}
