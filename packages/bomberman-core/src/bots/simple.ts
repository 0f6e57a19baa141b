import { Action } from '../actions.ts';
import { toInput } from '../inputs.ts';
import type { BombermanBot } from '../types.ts';
import { playerIn } from './checks.ts';

/** Stands still. */
export const idle: BombermanBot = () => () => toInput(Action.Idle);

/** At each tile's centre it waits, goes one of four ways or drops a bomb, each equally likely. */
export const random: BombermanBot =
  ({ seat, rng }) =>
  (view) =>
    toInput(playerIn(view, seat).strideTicks > 0 ? Action.Idle : rng.int(Action.Bomb + 1));
