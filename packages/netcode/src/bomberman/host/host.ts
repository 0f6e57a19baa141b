// Runs a round's authoritative game, at a fixed rate, on whatever inputs have arrived in time.

import {
  type BombermanView,
  createRng,
  definition,
  type Input,
  toInput,
} from '@games/bomberman-core';
import { hunter } from '@games/bomberman-core/bots';
import {
  type FixedStep,
  type Seat,
  seatPlayers,
  startFixedStep,
  TICKS_PER_SECOND,
  winsOf,
} from '@games/bomberman-core/match';
import { encodeJson } from '../../protocol.ts';
import type { Connection, RoundHost, RoundOutcome } from '../../round.ts';
import { BOMBERMAN_LIMITS, type BombermanSettings } from '../settings.ts';
import { type BombermanStart, TICK_MS, TICKS_PER_UPDATE, writeUpdate } from '../wire/messages.ts';
import { Audience } from './audience.ts';
import { InputQueue } from './input-queue.ts';
import { continueMatch, type Match, startMatch } from './match.ts';

export interface BombermanHostOptions {
  readonly settings: BombermanSettings;
  readonly seats: readonly Seat[];
  /** Secret until the round ends. Draw at least 128 bits from a secure source. */
  readonly seed: string;
  /** When the countdown begins. */
  readonly startMs: number;
  /** By seat, for the replay. */
  readonly names?: readonly string[];
}

const COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND;
const LAST_TICK = BOMBERMAN_LIMITS.roundMinutes * 60 * TICKS_PER_SECOND;
const RESIGN: Input = { resign: true };

/** Throws a `GameError` if the settings cannot be played with these seats. */
export function hostBomberman(options: BombermanHostOptions): RoundHost {
  const { settings, seats, seed, startMs, names } = options;
  return new BombermanHost(startMatch(settings, seats, seed), startMs, names, []);
}

type Decide = (view: BombermanView) => Input | null | undefined;

class BombermanHost implements RoundHost {
  outcome: RoundOutcome | undefined;
  readonly #match: Match;
  readonly #names: readonly string[] | undefined;
  /** One for each seat of the game. */
  readonly #seats: readonly Seat[];
  readonly #botSeed: string;
  readonly #inputsFor: (view: BombermanView) => (Input | null | undefined)[];
  readonly #clock: FixedStep;
  readonly #clients = new Map<Connection, { inputs: InputQueue; audience: Audience }>();
  /** In fog, keyed by the seats whose view they share. Without fog there is only one. */
  readonly #audiences = new Map<string, Audience>();
  /** By seat, what its connection does in this tick, or `undefined` if it has none. */
  readonly #actions: (number | undefined)[] = [];
  readonly #standIns = new Map<number, Decide>();
  readonly #resigned: Set<number>;
  #view: BombermanView;
  #tick = -COUNTDOWN_TICKS;
  #tickMs: number;
  #next: ReturnType<typeof continueMatch>;

  constructor(
    match: Match,
    startMs: number,
    names: readonly string[] | undefined,
    resigned: Iterable<number>,
  ) {
    const { game } = match;
    this.#match = match;
    this.#names = names;
    this.#resigned = new Set(resigned);
    this.#view = game.view();
    this.#seats = this.#view.players.map((_, seat) => match.seats[seat] ?? 'empty');
    // A bot's moves reveal its random numbers, so bots get a derived 60-bit seed, from which the
    // game's seed cannot be recovered.
    const rng = createRng(game.seed, 'online bots');
    this.#botSeed = `${rng.int(2 ** 30)} ${rng.int(2 ** 30)}`;
    const createPerson = (seat: number): Decide => {
      return (view) => this.#personInput(seat, view);
    };
    this.#inputsFor = seatPlayers(this.#seats, game, createPerson, this.#botSeed);
    this.#tickMs = startMs;
    this.#clock = startFixedStep(startMs, () => this.#step());
  }

  get nextDueMs(): number {
    return this.outcome ? Infinity : this.#tickMs + TICK_MS;
  }

  connect(connection: Connection, nowMs: number): void {
    // The others must be up to date, so that all go on from the same tick.
    this.#sendUpdates();
    const { mode, battle, game } = this.#match;
    const ownSeats = connection.seats.filter((seat) => this.#seats[seat] === 'person');
    const audience = this.#audienceOf(ownSeats);
    const inputs = new InputQueue(ownSeats);
    this.#clients.set(connection, { inputs, audience });
    for (const seat of ownSeats) this.#standIns.delete(seat);
    const start: BombermanStart = {
      config: definition.publicConfig(game.config),
      mode: mode ?? 'battle',
      seats: this.#seats,
      ownSeats,
      battle: battle && { firstTo: battle.firstTo, round: battle.round, wins: battle.wins },
      tick: this.#tickAt(nowMs),
    };
    connection.send(encodeJson(start));
    connection.send(writeUpdate(inputs.receipt, audience.encodeLatest()));
  }

  disconnect(connection: Connection): void {
    this.#clients.delete(connection);
    const inUse = [...this.#clients.values()].map(({ audience }) => audience);
    for (const [key, audience] of this.#audiences) {
      if (!inUse.includes(audience)) this.#audiences.delete(key);
    }
  }

  resign(seat: number): void {
    this.#resigned.add(seat);
  }

  receive(connection: Connection, bytes: Uint8Array, nowMs: number): void {
    if (this.outcome) return;
    const nextTick = this.#view.tick + 1;
    this.#clients.get(connection)?.inputs.receive(bytes, nextTick, this.#tickAt(nowMs));
  }

  advanceTo(nowMs: number): void {
    const before = this.#tick;
    this.#tickMs = nowMs - this.#clock.advanceTo(nowMs) * TICK_MS;
    const updateOf = (tick: number): number => Math.floor(tick / TICKS_PER_UPDATE);
    if (updateOf(this.#tick) > updateOf(before)) this.#sendUpdates();
  }

  nextRound(seed: string, startMs: number): RoundHost {
    if (!this.#next) throw new Error('the match has no next round');
    return new BombermanHost(this.#next(seed), startMs, this.#names, this.#resigned);
  }

  #tickAt(nowMs: number): number {
    return this.#tick + (nowMs - this.#tickMs) / TICK_MS;
  }

  #audienceOf(seats: readonly number[]): Audience {
    const { game } = this.#match;
    const key = game.config.rules.sight ? seats.join() : '';
    const people = [...this.#seats.keys()].filter((seat) => this.#seats[seat] === 'person');
    const audience = this.#audiences.get(key) ?? new Audience(game, seats, people);
    this.#audiences.set(key, audience);
    return audience;
  }

  #step(): void {
    if (this.outcome || ++this.#tick <= 0) return;
    const { game } = this.#match;
    const before = this.#view;
    this.#actions.fill(undefined);
    for (const [{ seats }, { inputs }] of this.#clients) {
      for (const seat of seats) this.#actions[seat] ??= 0;
      inputs.takeInto(this.#actions, this.#tick);
    }
    const result = game.step(
      this.#tick < LAST_TICK ? this.#inputsFor(before) : this.#seats.map(() => RESIGN),
    );
    if (!result.ok) throw new Error(result.message);
    this.#view = game.view();
    for (const audience of this.#audiences.values()) {
      audience.addTick(this.#view, result.events, before);
    }
    if (this.#view.status !== 'playing') this.#end();
  }

  #personInput(seat: number, fullView: BombermanView): Input | null | undefined {
    if (this.#resigned.has(seat)) return RESIGN;
    const action = this.#actions[seat];
    if (action !== undefined) return toInput(action);
    const { game } = this.#match;
    let standIn = this.#standIns.get(seat);
    if (!standIn) {
      const rng = createRng(this.#botSeed, `stand-in ${seat} ${fullView.tick}`);
      standIn = hunter({ seat, config: definition.publicConfig(game.config), rng });
      this.#standIns.set(seat, standIn);
    }
    return standIn(game.config.rules.sight ? game.viewFor(seat) : fullView);
  }

  #sendUpdates(): void {
    for (const audience of this.#audiences.values()) {
      const ticks = audience.takeUnsent();
      for (const [connection, client] of this.#clients) {
        // During the countdown there are no ticks, but a player sets its clock by the receipts.
        if (client.audience === audience && (ticks.length > 0 || this.#tick <= 0)) {
          connection.send(writeUpdate(client.inputs.receipt, ticks));
        }
      }
    }
  }

  #end(): void {
    this.#sendUpdates();
    const { seats, battle, game } = this.#match;
    const { status, winner, winners, players } = this.#view;
    const hasWon = (seat: number): boolean =>
      battle ? (winners ?? [winner]).includes(seat) : status === 'won';
    const scores = battle ? winsOf(battle, this.#view) : players.map(({ score }) => score);
    const names = this.#names?.slice(0, players.length);
    this.#next = continueMatch(this.#match, this.#resigned);
    this.outcome = {
      winners: [...seats.keys()].filter((seat) => seats[seat] !== 'empty' && hasWon(seat)),
      seats: seats.map((_, seat) => ({
        score: scores[seat] ?? 0,
        ...(this.#resigned.has(seat) && { resigned: true }),
      })),
      replays: [game.toReplay({ seats: this.#seats, ...(names && { names }) })],
      hasNextRound: this.#next !== undefined,
    };
  }
}
