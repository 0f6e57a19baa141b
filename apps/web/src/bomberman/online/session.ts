import type { BombermanEvent, BombermanView } from '@games/bomberman-core';
import { TICKS_PER_SECOND } from '@games/bomberman-core/match';
import {
  type BombermanClient,
  type BombermanStart,
  createBombermanClient,
} from '@games/netcode/bomberman';
import { type Signal, signal } from '@preact/signals';
import type { RoundChannel } from '../../shell/online/game.ts';
import { type ControlEvent, ownerOf } from '../input/devices.ts';
import { Steering } from '../input/steering.ts';
import {
  changesText,
  ENDING_TICKS,
  type GameSetup,
  type GameSource,
  type Phase,
  type SourceStatus,
} from '../play/source.ts';

/** A hidden tab gets no frames. After this long without one, messages drive the clock. */
const NO_FRAMES_MS = 250;

/** What the room knows of a round, and its host does not send. */
interface RoundLabels {
  readonly roundId: string;
  readonly names: GameSetup['names'];
}

/** Listens to a round, and calls `onStart` once there is a game to draw. Returns how to stop. */
export function followRound(
  channel: RoundChannel,
  labels: RoundLabels,
  onStart: (source: GameSource) => void,
): () => void {
  const people: Steering[] = [];
  let session: OnlineSession | undefined;
  const client = createBombermanClient({
    send: (bytes) => channel.send(bytes),
    createPlayer(seat) {
      const steering = new Steering(seat);
      people.push(steering);
      return (view) => steering.next(view);
    },
    onTick: (view, events) => session?.showTick(view, events),
  });
  return channel.subscribe((bytes, nowMs) => {
    client.receive(bytes, nowMs);
    if (session && nowMs - session.advancedMs > NO_FRAMES_MS) session.advanceTo(nowMs);
    if (session || !client.start || !client.view) return;
    session = new OnlineSession(client, setupOf(client.start, labels), client.view, people);
    onStart(session);
  });
}

function setupOf(start: BombermanStart, { roundId, names }: RoundLabels): GameSetup {
  const { config, mode, seats, ownSeats, battle } = start;
  // The real seed is a secret. The screen uses one only to choose a battle's scenery, by its
  // last character, so that must depend on the whole id.
  const seed = String([...roundId].reduce((sum, letter) => sum + letter.charCodeAt(0), 0));
  const classicKind = config.map ? 'trial' : 'campaign';
  return {
    config: { ...config, seed },
    kind: mode === 'classic' ? classicKind : mode,
    seats,
    people: ownSeats,
    battle: battle && { ...battle, seats, seed },
    names,
  };
}

/** A round on a server, as the game's screen sees it. It does not use the DOM. */
class OnlineSession implements GameSource {
  readonly setup: GameSetup;
  readonly status: Signal<SourceStatus>;
  shownView: BombermanView;
  advancedMs = performance.now();
  readonly #client: BombermanClient;
  readonly #people: readonly Steering[];
  readonly #listeners = new Set<Parameters<GameSource['onTick']>[0]>();
  #endedMs: number | undefined;

  constructor(
    client: BombermanClient,
    setup: GameSetup,
    view: BombermanView,
    people: readonly Steering[],
  ) {
    this.#client = client;
    this.setup = setup;
    this.shownView = view;
    this.#people = people;
    this.status = signal(this.#describe());
  }

  get isRunning(): boolean {
    return this.#phase !== 'over';
  }

  onTick(listener: Parameters<GameSource['onTick']>[0]): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  advanceTo(nowMs: number): number {
    this.advancedMs = nowMs;
    const fraction = this.#client.advanceTo(nowMs);
    if (this.shownView.status !== 'playing') this.#endedMs ??= nowMs;
    const [next, last] = [this.#describe(), this.status.peek()];
    if (next.phase !== last.phase || next.count !== last.count) this.status.value = next;
    return this.#endedMs === undefined ? fraction : this.#ticksSinceEnd;
  }

  receive(event: ControlEvent): void {
    this.#people[ownerOf(event.device, this.#people.length)]?.receive(event);
    if (event.down) this.#client.hurry();
  }

  pause(): void {
    for (const person of this.#people) person.releaseAll();
  }

  showTick(view: BombermanView, events: readonly BombermanEvent[]): void {
    const before = this.shownView;
    this.shownView = view;
    if (this.#phase === 'countdown') for (const person of this.#people) person.dropTaps();
    for (const listener of this.#listeners) listener(view, events);
    if (changesText(view, events, before)) this.status.value = this.#describe();
  }

  get #ticksSinceEnd(): number {
    return ((this.advancedMs - (this.#endedMs ?? this.advancedMs)) * TICKS_PER_SECOND) / 1000;
  }

  get #phase(): Phase {
    if (this.shownView.status === 'playing') {
      return this.#client.countdownTicks > 0 ? 'countdown' : 'playing';
    }
    return this.#ticksSinceEnd < ENDING_TICKS ? 'ending' : 'over';
  }

  #describe(): SourceStatus {
    const count = Math.ceil(this.#client.countdownTicks / TICKS_PER_SECOND);
    return { phase: this.#phase, view: this.shownView, count };
  }
}
