import type { Point } from '@games/kernel';
import { columnOf, rowOf } from './layout.ts';
import type { State } from './state.ts';
import type { BombermanEvent } from './types.ts';

/** Where a tick's events go. The rules write `events?.push(…)`, so none is made unless asked for. */
export type Events = BombermanEvent[] | undefined;

export function pointOf({ setup }: State, cell: number): Point {
  return { x: columnOf(setup, cell), y: rowOf(setup, cell) };
}

/** The fields that every event on a tile has. */
export function at(state: State, cell: number): Point & { tick: number } {
  return { tick: state.tick, x: columnOf(state.setup, cell), y: rowOf(state.setup, cell) };
}

const EVENT_ORDER: readonly BombermanEvent['type'][] = [
  'power-up-appeared',
  'bomb-placed',
  'bomb-kicked',
  'power-up-taken',
  'exploded',
  'block-destroyed',
  'power-up-destroyed',
  'wall-fell',
  'player-hit',
  'player-out',
  'enemy-killed',
  'ended',
];

/** Puts the events from `first` on in order of type. Those of one type keep their order. */
export function sortEvents(events: BombermanEvent[], first: number): void {
  for (let next = first + 1; next < events.length; next++) {
    const event = events[next];
    const rank = EVENT_ORDER.indexOf(event.type);
    let place = next;
    for (; place > first && EVENT_ORDER.indexOf(events[place - 1].type) > rank; place--) {
      events[place] = events[place - 1];
    }
    events[place] = event;
  }
}
