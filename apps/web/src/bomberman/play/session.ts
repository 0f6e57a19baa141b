import type { BombermanEvent, BombermanView } from '@games/bomberman-core';
import { createLive, type SettableLive } from '../../shell/live.ts';
import type { Signal } from '../input/devices.ts';
import { Drivers } from './drivers.ts';
import { type FixedStep, startFixedStep, TICKS_PER_SECOND } from './fixed-step.ts';
import { type Play, peopleIn } from './match.ts';

/** `ending` lets the last flames and defeats play out before `over` covers the board. */
export type Phase = 'countdown' | 'playing' | 'paused' | 'ending' | 'over';

/** What the text around the board shows. It changes far less often than the game does. */
export interface Snapshot {
  phase: Phase;
  view: BombermanView;
  /** Every person is out, and the bots play on. */
  watching: boolean;
  fastForward: boolean;
}

type TickListener = (view: BombermanView, events: readonly BombermanEvent[]) => void;

const COUNTDOWN_TICKS = 90;
const ENDING_TICKS = 72;
const FAST_FORWARD_SPEED = 6;

/** One game played against the clock. It is told the time, and knows nothing of the page. */
export class Session {
  readonly play: Play;
  readonly snapshot: SettableLive<Snapshot>;
  readonly #drivers: Drivers;
  readonly #listeners = new Set<TickListener>();
  #view: BombermanView;
  #clock: FixedStep | undefined;
  /** Ticks of the clock since the game last moved. */
  #stillTicks = 0;
  #fastForward = false;

  /** It starts paused. */
  constructor(play: Play) {
    this.play = play;
    this.#drivers = new Drivers(play.match.seats, play.game);
    this.#view = play.game.view();
    const isOver = play.game.status !== 'playing';
    if (isOver) this.#stillTicks = ENDING_TICKS;
    this.snapshot = createLive(this.#describe());
  }

  get phase(): Phase {
    const { status, tick } = this.#view;
    if (status !== 'playing') return this.#stillTicks < ENDING_TICKS ? 'ending' : 'over';
    if (!this.#clock) return 'paused';
    const opensRound = tick === 0 && this.play.match.kind === 'battle';
    return opensRound && this.#stillTicks < COUNTDOWN_TICKS ? 'countdown' : 'playing';
  }

  /** Whether time is passing, so that frames are needed. */
  get isRunning(): boolean {
    return this.phase !== 'paused' && this.phase !== 'over';
  }

  onTick(listener: TickListener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  resume(nowMs: number): void {
    if (this.phase !== 'paused') return;
    this.#clock = startFixedStep(nowMs, () => this.#tick());
    this.#publish();
  }

  /** Also lets go of every key, whose release the page may never hear of. */
  pause(nowMs: number): void {
    this.advanceTo(nowMs);
    if (this.phase !== 'playing' && this.phase !== 'countdown') return;
    this.#clock = undefined;
    for (const person of this.#drivers.people) person.releaseAll();
    this.#publish();
  }

  /** Plays what is due, and returns the ticks since the game last moved, for drawing. */
  advanceTo(nowMs: number): number {
    const fraction = this.#clock?.advanceTo(nowMs) ?? 0;
    return this.#stillTicks + fraction;
  }

  /** An input counts from its own time, not from the next frame: so the frame rate is no matter. */
  receive(signal: Signal): void {
    if (!this.isRunning) return;
    this.advanceTo(signal.timeMs);
    if (signal.control === 'bomb' && signal.down && this.#isWatching()) this.toggleFastForward();
    else this.#drivers.receive(signal);
  }

  toggleFastForward(): void {
    this.#fastForward = !this.#fastForward;
    this.#publish();
  }

  #tick(): void {
    const before = this.phase;
    let isNews = false;
    if (before === 'playing') {
      const speed = this.#fastForward ? FAST_FORWARD_SPEED : 1;
      for (let count = 0; count < speed; count++) isNews = this.#step() || isNews;
    } else {
      this.#stillTicks++;
      for (const person of this.#drivers.people) person.dropTaps();
    }
    if (isNews || this.phase !== before) this.#publish();
  }

  /** Plays one tick of the game, and says whether the text around the board may have changed. */
  #step(): boolean {
    const { game } = this.play;
    if (game.status !== 'playing') return false;
    const result = game.step(this.#drivers.inputs(this.#view));
    if (!result.ok) throw new Error(result.message);
    this.#view = game.view();
    this.#stillTicks = 0;
    for (const listener of this.#listeners) listener(this.#view, result.events);
    return result.events.length > 0 || this.#view.tick % TICKS_PER_SECOND === 0;
  }

  #isWatching(): boolean {
    const { players, status } = this.#view;
    const people = peopleIn(this.play.match.seats);
    return status === 'playing' && people.every((seat) => players[seat]?.lives === 0);
  }

  #describe(): Snapshot {
    const watching = this.#isWatching();
    return { phase: this.phase, view: this.#view, watching, fastForward: this.#fastForward };
  }

  #publish(): void {
    this.snapshot.set(this.#describe());
  }
}
