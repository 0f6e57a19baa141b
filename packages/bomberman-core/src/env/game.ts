// One game of an environment: plays the agents' actions and the bots', and works out the rewards.

import { createRng } from '@games/kernel';
import type { GameOutput, TaskGame } from '@games/kernel/env';
import { toAction } from '../game/inputs.ts';
import { StateSim } from '../game/sim.ts';
import { Action } from '../rules/actions.ts';
import type { Setup } from '../setup/setup.ts';
import { Player, playerAt, scoreAt } from '../state/layout.ts';
import { hasSeat, withoutFirstSeat } from '../state/seats.ts';
import { createState, type State } from '../state/state.ts';
import type { BombermanBot, BombermanPublicConfig, BombermanTypes } from '../types.ts';
import { heldPartOf } from './actions.ts';
import type { BotView } from './bot-view.ts';
import type { MaskWriter } from './mask.ts';
import type { Observer } from './observe.ts';
import type { SeatedBot } from './seating.ts';
import { TileWatcher } from './tile-watcher.ts';

/** A step's reward is the sum of these weights, each times how often it applied. */
export interface BombermanRewards {
  win: number;
  loss: number;
  draw: number;
  step: number;
  /** For each point that the agent scores. */
  score: number;
  /** For each bomb and each tile of range that the agent gains, and for gaining the kick. */
  upgrade: number;
  lifeLost: number;
  /** For each rival that goes out, whatever the cause. */
  rivalOut: number;
}

/** What all the games of a batch have in common. */
interface Shared {
  readonly setup: Setup;
  readonly publicConfig: BombermanPublicConfig;
  readonly seats: readonly number[];
  readonly bots: readonly SeatedBot[];
  readonly frameSkip: number;
  readonly weights: BombermanRewards;
  readonly observer: Observer;
  readonly maskWriter: MaskWriter;
  readonly botView: BotView;
}

/** The counts whose changes are rewarded. */
enum Count {
  Score,
  Upgrades,
  Lives,
  Rivals,
  Size,
}

export class EnvGame implements TaskGame<BombermanTypes> {
  readonly sim: StateSim;
  readonly #state: State;
  readonly #shared: Shared;
  readonly #output: GameOutput;
  /** By seat, the action for the next tick. */
  readonly #actions: Int32Array;
  /** For each agent, its counts after the latest tick. */
  readonly #counts: Int32Array;
  /** The observations again, as an array in which a value stops at 255. */
  readonly #clamped: Uint8ClampedArray;
  readonly #tiles: TileWatcher;
  /** In the order of `bots`. */
  readonly #players: ReturnType<BombermanBot>[] = [];

  constructor(shared: Shared, output: GameOutput) {
    const { buffer, byteOffset, length } = output.observations;
    this.#state = createState(shared.setup);
    this.sim = new StateSim(this.#state);
    this.#tiles = new TileWatcher(this.#state.tiles);
    this.#shared = shared;
    this.#output = output;
    this.#actions = new Int32Array(shared.setup.seatCount);
    this.#counts = new Int32Array(shared.seats.length * Count.Size);
    this.#clamped = new Uint8ClampedArray(buffer, byteOffset, length);
  }

  start(seed: string): void {
    const { seats, bots, publicConfig: config } = this.#shared;
    this.sim.reset(seed);
    for (let agent = 0; agent < seats.length; agent++) this.#noteCounts(agent);
    for (let at = 0; at < bots.length; at++) {
      const { seat, bot } = bots[at];
      // The stream is the one that `playGame` gives the seat, so a bot plays alike in both.
      this.#players[at] = bot({ seat, config, rng: createRng(seed, `bot ${seat}`) });
    }
    this.#observe();
  }

  play(actions: Int32Array, first: number): void {
    const { seats, frameSkip } = this.#shared;
    for (let tick = 0; tick < frameSkip && this.#state.status === 'playing'; tick++) {
      for (let agent = 0; agent < seats.length; agent++) {
        const action = actions[first + agent];
        this.#actions[seats[agent]] = tick === 0 ? action : heldPartOf(action);
      }
      this.#askBots();
      for (let seat = 0; seat < this.#actions.length; seat++)
        this.#output.log.add(this.#actions[seat]);
      this.sim.advance(this.#actions);
      for (let agent = 0; agent < seats.length; agent++) {
        if (this.#output.terminated[agent] === 0) this.#reward(agent, tick === 0);
      }
    }
    this.#observe();
  }

  #observe(): void {
    const { seats, observer, maskWriter } = this.#shared;
    const hasNewTiles = this.#tiles.hasChanged();
    for (let agent = 0; agent < seats.length; agent++) {
      observer.write(this.#state, seats[agent], this.#clamped, agent, hasNewTiles);
      maskWriter.write(this.#state, seats[agent], this.#output.masks, agent);
    }
  }

  #askBots(): void {
    const { bots, setup, botView } = this.#shared;
    for (let at = 0; at < bots.length; at++) {
      const { seat } = bots[at];
      if (at === 0 || setup.rules.sight) botView.fill(this.sim, this.#state, seat);
      const action = toAction(this.#players[at](botView.view));
      // As in a simulated battle, a bot whose move is refused forfeits.
      this.#actions[seat] = action < 0 ? Action.Resign : action;
    }
  }

  #noteCounts(agent: number): void {
    const { data, words, aliveSeats, seatsWithKick, setup } = this.#state;
    const seat = this.#shared.seats[agent];
    const player = playerAt(seat);
    const at = agent * Count.Size;
    let rivals = 0;
    for (let rest = aliveSeats & ~setup.sides[seat]; rest !== 0; rest = withoutFirstSeat(rest))
      rivals++;
    this.#counts[at + Count.Score] = words[scoreAt(seat)];
    this.#counts[at + Count.Upgrades] =
      data[player + Player.Bombs] +
      data[player + Player.Range] +
      Number(hasSeat(seatsWithKick, seat));
    this.#counts[at + Count.Lives] = data[player + Player.Lives];
    this.#counts[at + Count.Rivals] = rivals;
  }

  /** Adds one tick's reward. An agent that is out waits for the result while a teammate is in. */
  #reward(agent: number, isFirstTick: boolean): void {
    const { weights, seats } = this.#shared;
    const { rewards, terminated, won } = this.#output;
    const counts = this.#counts;
    const at = agent * Count.Size;
    const score = counts[at + Count.Score];
    const upgrades = counts[at + Count.Upgrades];
    const lives = counts[at + Count.Lives];
    const rivals = counts[at + Count.Rivals];
    this.#noteCounts(agent);
    rewards[agent] +=
      weights.step * Number(isFirstTick) +
      weights.score * (counts[at + Count.Score] - score) +
      weights.upgrade * (counts[at + Count.Upgrades] - upgrades) +
      weights.lifeLost * Math.max(lives - counts[at + Count.Lives], 0) +
      weights.rivalOut * (rivals - counts[at + Count.Rivals]);

    const { status, winner, aliveSeats, setup } = this.#state;
    const side = setup.sides[seats[agent]];
    if (status === 'playing' && (aliveSeats & side) !== 0) return;
    terminated[agent] = 1;
    won[agent] = Number(status === 'won' && (winner === null || hasSeat(side, winner)));
    if (status === 'draw') rewards[agent] += weights.draw;
    else rewards[agent] += won[agent] === 1 ? weights.win : weights.loss;
  }
}
