// Helpers with which the rules report what happens in a tick.

import type { Point } from '@games/kernel';
import { columnOf, rowOf } from '../state/layout.ts';
import type { State } from '../state/state.ts';
import type { BombermanEvent } from '../types.ts';

/** Where a tick's events go. The rules write `events?.push(…)`, so none is made unless asked for. */
export type Events = BombermanEvent[] | undefined;

export function pointOf({ setup }: State, cell: number): Point {
  return { x: columnOf(setup, cell), y: rowOf(setup, cell) };
}

/** The fields that every event on a tile has. */
export function eventAt(state: State, cell: number): Point & { tick: number } {
  return { tick: state.tick, x: columnOf(state.setup, cell), y: rowOf(state.setup, cell) };
}

const EVENT_ORDER: readonly BombermanEvent['type'][] = [
  'power-up-appeared',
  'bomb-thrown',
  'bomb-placed',
  'bomb-kicked',
  'teleported',
  'power-up-taken',
  'infected',
  'boss-warned',
  'boss-attacked',
  'exploded',
  'block-destroyed',
  'power-up-destroyed',
  'wall-fell',
  'mount-lost',
  'player-hit',
  'player-out',
  'enemy-killed',
  'boss-hit',
  'boss-killed',
  'cured',
  'ended',
];

/** Puts the events from `first` on in order of type. Those of one type keep their order. */
export function sortEvents(events: BombermanEvent[], first: number): void {
  if (events.length - first < 2) return;
  const rank = ({ type }: BombermanEvent): number => EVENT_ORDER.indexOf(type);
  events.push(...events.splice(first).sort((a, b) => rank(a) - rank(b)));
}
