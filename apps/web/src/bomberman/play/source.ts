// What the game's screen draws and steers: a game that runs on this page, or one on a server.

import type { BombermanConfig, BombermanEvent, BombermanView } from '@games/bomberman-core';
import { type Battle, type Seat, TICKS_PER_SECOND } from '@games/bomberman-core/match';
import type { ReadonlySignal } from '@preact/signals';
import type { ControlEvent } from '../input/devices.ts';
import type { Match } from './match.ts';

/** `ending` lets the last flames and defeats play out before `over` covers the board. */
export type Phase = 'countdown' | 'playing' | 'paused' | 'ending' | 'over';

export const ENDING_TICKS = 72;

/** What the text around the board shows. It changes far less often than the game does. */
export interface SourceStatus {
  phase: Phase;
  /** In fog, only what the people at the screen can see. */
  view: BombermanView;
  /** The number that a countdown shows: 3, 2 or 1. */
  count: number;
  /** Only while the game can be sped up: every person is out, and the bots play on. */
  fastForward?: boolean;
}

/** What stays the same throughout a game. */
export interface GameSetup {
  readonly config: BombermanConfig;
  readonly kind: Match['kind'];
  readonly seats: readonly Seat[];
  /** The seats of the people at this screen. */
  readonly people: readonly number[];
  readonly battle?: Battle;
  /** By seat, in a game whose people have names of their own. */
  readonly names?: readonly (string | undefined)[];
}

export interface GameSource {
  readonly setup: GameSetup;
  readonly status: ReadonlySignal<SourceStatus>;
  /** The game as the people at the screen see it now. */
  readonly shownView: BombermanView;
  /** Whether time is passing, so that frames are needed. */
  readonly isRunning: boolean;
  /** The view and the events are those that the people at the screen can see. */
  onTick(listener: (view: BombermanView, events: readonly BombermanEvent[]) => void): () => void;
  /** Plays the ticks that are due, and returns the ticks since the game last stepped, for drawing. */
  advanceTo(nowMs: number): number;
  receive(event: ControlEvent): void;
  /** Lets go of every key, since the page may miss the key-up event. An online game goes on. */
  pause(nowMs: number): void;
  toggleFastForward?(): void;
}

/** Whether a tick may have changed the text around the board. */
export function changesText(
  view: BombermanView,
  events: readonly BombermanEvent[],
  before: BombermanView,
): boolean {
  const secondOf = ({ tick }: BombermanView): number => Math.floor(tick / TICKS_PER_SECOND);
  return (
    events.length > 0 ||
    secondOf(view) !== secondOf(before) ||
    view.players.some(({ hidden }, seat) => hidden !== before.players[seat]?.hidden)
  );
}
