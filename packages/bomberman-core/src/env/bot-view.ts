// The one view that all the bots of a batch are shown, refilled for each game in turn. A refill drops
// the bombs and flames that a game has no need of, so they are kept aside for the next game that has.

import type { StateSim } from '../game/sim.ts';
import { Bomb } from '../state/layout.ts';
import type { State } from '../state/state.ts';
import type { BombermanView, BombView, FlameView } from '../types.ts';
import { blankView } from '../view/view.ts';

export class BotView {
  readonly view: BombermanView = blankView();
  readonly #spareBombs: BombView[] = [];
  readonly #spareFlames: FlameView[] = [];

  /** `state` is the sim's. */
  fill(sim: StateSim, { bombsEnd, flamesEnd, setup }: State, seat: number): void {
    const { bombs, flames } = this.view;
    resize(bombs, (bombsEnd - setup.bombsStart) / Bomb.Size, this.#spareBombs);
    resize(flames, (flamesEnd - setup.flamesStart) / setup.flameSize, this.#spareFlames);
    sim.viewFor(seat, this.view);
  }
}

/** The list stays shorter than `length` if the spares run out. */
function resize<Item>(list: Item[], length: number, spares: Item[]): void {
  while (list.length > length) spares.push(list.pop() as Item);
  while (list.length < length && spares.length > 0) list.push(spares.pop() as Item);
}
