// Client-side prediction with rollback. It loads the host's latest view into the forward model, and
// plays the client's own inputs on it again. Other players are taken to finish their moves and stop.

import type {
  BombermanEvent,
  BombermanPublicConfig,
  BombermanSim,
  BombermanView,
  Point,
} from '@games/bomberman-core';
import { createForwardModel, type ForwardModel } from '@games/bomberman-core/bots';
import { eventsInSight } from '@games/bomberman-core/match';
import { isSeenIn, UNSEEN } from '../sight.ts';

/** The same for every load, so that the model's guesses change as little as they can. */
const MODEL_SEED = 'prediction';

export class Prediction {
  readonly #model: ForwardModel;
  readonly #ownSeats: readonly number[];
  readonly #isFoggy: boolean;
  #confirmed: BombermanView;
  #sim: BombermanSim;
  readonly #scratchSim: BombermanSim;
  #view: BombermanView | undefined;
  tick: number;

  constructor(config: BombermanPublicConfig, ownSeats: readonly number[], view: BombermanView) {
    // Predict no power-ups from blocks: without the seed, a guess would nearly always be wrong.
    this.#model = createForwardModel({ ...config, rules: { ...config.rules, dropPercent: 0 } });
    this.#ownSeats = ownSeats;
    this.#isFoggy = config.rules.sight !== undefined;
    this.#confirmed = view;
    this.#sim = this.#model.load(view, MODEL_SEED);
    this.#scratchSim = this.#sim.clone();
    this.tick = view.tick;
  }

  rollBackTo(confirmed: BombermanView): void {
    this.#confirmed = confirmed;
    this.#sim = this.#model.load(confirmed, MODEL_SEED);
    this.#view = undefined;
    this.tick = confirmed.tick;
  }

  /** Plays a tick, and returns those of its events that can be seen. */
  advance(actions: readonly number[]): BombermanEvent[] {
    const events: BombermanEvent[] = [];
    this.#sim.advance(actions, events);
    this.#view = undefined;
    this.tick++;
    // Only the host ends a game. A rival who stands still in the prediction and dies may really
    // have escaped.
    if (this.#sim.status !== 'playing') this.#sim = this.#model.load(this.view, MODEL_SEED);
    return this.#isFoggy ? eventsInSight(events, this.#confirmed) : events;
  }

  /** Whether the next tick comes out the same with either list of actions. */
  givesSameState(one: readonly number[], other: readonly number[]): boolean {
    const [first, second] = [one, other].map((actions) => {
      this.#scratchSim.copyFrom(this.#sim);
      this.#scratchSim.advance(actions);
      return this.#scratchSim.digest();
    });
    return first === second;
  }

  /** The predicted view. Other players keep their confirmed lives, and hidden tiles stay hidden. */
  get view(): BombermanView {
    if (this.#view) return this.#view;
    const view = this.#sim.view();
    view.status = 'playing';
    view.winner = null;
    view.winners &&= [];
    view.players = view.players.map((player, seat) => {
      const known = this.#confirmed.players[seat] ?? player;
      if (known.hidden) return known;
      return this.#ownSeats.includes(seat) ? player : { ...player, lives: known.lives };
    });
    this.#view = this.#isFoggy ? withoutGuesses(view, this.#confirmed) : view;
    return this.#view;
  }
}

/**
 * Removes what the forward model invents: whatever fog hides, and an enemy or the boss if none is
 * in sight.
 */
function withoutGuesses(view: BombermanView, known: BombermanView): BombermanView {
  const isSeen = (thing: Point): boolean => isSeenIn(known, thing);
  const cover = (rows: string[] = []): string[] =>
    rows.map((row, y) => row.replace(/./g, (symbol, x) => (isSeen({ x, y }) ? symbol : UNSEEN)));
  return {
    ...view,
    rows: cover(view.rows),
    floor: cover(view.floor),
    enemies: known.enemies.length > 0 ? view.enemies.filter(isSeen) : [],
    bombs: view.bombs.filter(isSeen),
    flames: view.flames.filter(isSeen),
    closing: known.closing.filter(({ tick }) => tick > view.tick),
    ...(view.warnings && { warnings: view.warnings.filter(isSeen), boss: known.boss && view.boss }),
  };
}
