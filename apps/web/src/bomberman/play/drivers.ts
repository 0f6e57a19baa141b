import {
  type BombermanBot,
  type BombermanGame,
  type BombermanView,
  createRng,
  definition,
  type Input,
} from '@games/bomberman-core';
import { easyHunter, hunter, idle, search } from '@games/bomberman-core/bots';
import { ownerOf, type Signal } from '../input/devices.ts';
import { Steering } from '../input/steering.ts';
import type { Seat } from './match.ts';

const BOTS: Record<Exclude<Seat, 'person'>, BombermanBot> = {
  easy: easyHunter,
  normal: hunter,
  hard: search,
  empty: idle,
};

/** Whoever decides for each seat of one game: a person's steering or a bot. */
export class Drivers {
  readonly people: Steering[] = [];
  readonly #bySeat: ReturnType<BombermanBot>[];

  constructor(seats: readonly Seat[], game: BombermanGame) {
    const config = definition.publicConfig(game.config);
    this.#bySeat = seats.map((who, seat) => {
      if (who !== 'person')
        return BOTS[who]({ seat, config, rng: createRng(game.seed, `bot ${seat}`) });
      const steering = new Steering(seat);
      this.people.push(steering);
      return (view) => steering.next(view);
    });
  }

  receive(signal: Signal): void {
    this.people[ownerOf(signal.device, this.people.length)]?.receive(signal);
  }

  inputs(view: BombermanView): (Input | null | undefined)[] {
    return this.#bySeat.map((decide, seat) => (view.players[seat]?.lives ? decide(view) : null));
  }
}
