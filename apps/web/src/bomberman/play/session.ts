import type { BombermanEvent, BombermanView } from '@games/bomberman-core';
import {
  eventsInSight,
  type FixedStep,
  seatPlayers,
  startFixedStep,
} from '@games/bomberman-core/match';
import { type Signal, signal } from '@preact/signals';
import { type ControlEvent, isButton, ownerOf } from '../input/devices.ts';
import { Steering } from '../input/steering.ts';
import { viewForPeople } from './fog.ts';
import { type MatchState, peopleIn } from './match.ts';
import {
  changesText,
  ENDING_TICKS,
  type GameSetup,
  type GameSource,
  type Phase,
  type SourceStatus,
} from './source.ts';

export type Inputs = ReturnType<ReturnType<typeof seatPlayers>>;

type TickListener = (
  view: BombermanView,
  events: readonly BombermanEvent[],
  inputs: Inputs,
) => void;

const TICKS_PER_COUNT = 30;
const COUNTDOWN_TICKS = 3 * TICKS_PER_COUNT;
const FAST_FORWARD_SPEED = 6;

/** Runs one game in real time. It is told the time and the controls, and does not use the DOM. */
export class Session implements GameSource {
  readonly state: MatchState;
  readonly setup: GameSetup;
  readonly status: Signal<SourceStatus>;
  /** When either of the game's buttons was last pressed. */
  lastButtonMs = -Infinity;
  readonly #people: Steering[] = [];
  readonly #inputsFor: (view: BombermanView) => Inputs;
  readonly #listeners = new Set<TickListener>();
  #view: BombermanView;
  #shownView: BombermanView;
  #clock: FixedStep | undefined;
  #countdownTicks = 0;
  /** Ticks of the clock since the game last stepped. */
  #idleTicks = 0;
  #fastForward = false;

  /** It starts paused. */
  constructor(state: MatchState) {
    this.state = state;
    const { match, game } = state;
    const { kind, seats } = match;
    const battle = match.kind === 'battle' ? match : undefined;
    this.setup = { config: game.config, kind, seats, people: peopleIn(seats), battle };
    this.#inputsFor = seatPlayers(seats, game, (seat) => {
      const steering = new Steering(seat);
      this.#people.push(steering);
      return (view) => steering.next(view);
    });
    this.#view = game.view();
    this.#shownView = viewForPeople(state, this.#view);
    if (game.status !== 'playing') this.#idleTicks = ENDING_TICKS;
    this.status = signal(this.#describe());
  }

  get phase(): Phase {
    if (this.#view.status !== 'playing') return this.#idleTicks < ENDING_TICKS ? 'ending' : 'over';
    if (!this.#clock) return 'paused';
    return this.#countdownTicks > 0 ? 'countdown' : 'playing';
  }

  get shownView(): BombermanView {
    return this.#shownView;
  }

  get isRunning(): boolean {
    return this.phase !== 'paused' && this.phase !== 'over';
  }

  onTick(listener: TickListener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Counts down first, except at the start of a classic game, where no danger is near. */
  resume(nowMs: number): void {
    if (this.phase !== 'paused') return;
    const opensLevel = this.#view.tick === 0 && this.state.match.kind !== 'battle';
    this.#countdownTicks = opensLevel ? 0 : COUNTDOWN_TICKS;
    this.#clock = startFixedStep(nowMs, () => this.#tick());
    this.#publish();
  }

  pause(nowMs: number): void {
    this.advanceTo(nowMs);
    if (this.phase !== 'playing' && this.phase !== 'countdown') return;
    this.#clock = undefined;
    for (const person of this.#people) person.releaseAll();
    this.#publish();
  }

  advanceTo(nowMs: number): number {
    const fraction = this.#clock?.advanceTo(nowMs) ?? 0;
    return this.#idleTicks + fraction;
  }

  /** An input counts from its own time, not from the next frame, so the frame rate has no effect. */
  receive(event: ControlEvent): void {
    if (!this.isRunning) return;
    this.advanceTo(event.timeMs);
    const isBomb = event.control === 'bomb' && event.down;
    if (isButton(event.control) && event.down) this.lastButtonMs = event.timeMs;
    if (isBomb && this.#isWatching()) this.toggleFastForward();
    else this.#people[ownerOf(event.device, this.#people.length)]?.receive(event);
  }

  toggleFastForward(): void {
    this.#fastForward = !this.#fastForward;
    this.#publish();
  }

  #tick(): void {
    const before = this.phase;
    let hasChanged = false;
    if (before === 'playing') {
      const speed = this.#fastForward ? FAST_FORWARD_SPEED : 1;
      for (let count = 0; count < speed; count++) hasChanged = this.#step() || hasChanged;
    } else {
      this.#idleTicks++;
      if (before === 'countdown') hasChanged = --this.#countdownTicks % TICKS_PER_COUNT === 0;
      for (const person of this.#people) person.dropTaps();
    }
    if (hasChanged || this.phase !== before) this.#publish();
  }

  /** Plays one tick of the game, and says whether the text around the board may have changed. */
  #step(): boolean {
    const { game } = this.state;
    if (game.status !== 'playing') return false;
    const inputs = this.#inputsFor(this.#view);
    const result = game.step(inputs);
    if (!result.ok) throw new Error(result.message);
    this.#view = game.view();
    this.#idleTicks = 0;
    const before = this.#shownView;
    const view = viewForPeople(this.state, this.#view, before);
    const events = view === this.#view ? result.events : eventsInSight(result.events, view, before);
    this.#shownView = view;
    for (const listener of this.#listeners) listener(view, events, inputs);
    return changesText(view, events, before);
  }

  #isWatching(): boolean {
    const { players, status } = this.#view;
    return status === 'playing' && this.setup.people.every((seat) => players[seat]?.lives === 0);
  }

  #describe(): SourceStatus {
    return {
      phase: this.phase,
      view: this.#shownView,
      count: Math.ceil(this.#countdownTicks / TICKS_PER_COUNT),
      fastForward: this.#isWatching() ? this.#fastForward : undefined,
    };
  }

  #publish(): void {
    this.status.value = this.#describe();
  }
}
