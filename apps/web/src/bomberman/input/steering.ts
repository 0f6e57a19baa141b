import {
  type BombermanView,
  canMove,
  type Direction,
  type Input,
  toAction,
} from '@games/bomberman-core';
import { legalActions } from '@games/bomberman-core/bots';
import type { Signal } from './devices.ts';

const OPPOSITE = { up: 'down', down: 'up', left: 'right', right: 'left' } as const;

/** A turn pressed this few ticks after a junction was meant for that junction. */
const LATE_TURN_TICKS = 3;

/** Turns what one person presses into that seat's input for each tick. */
export class Steering {
  readonly #seat: number;
  /** Newest first. */
  #held: { device: Signal['device']; direction: Direction }[] = [];
  /** The last direction pressed. It waits for its chance even if the key is let go. */
  #tap: Direction | undefined;
  #bomb = false;

  constructor(seat: number) {
    this.#seat = seat;
  }

  receive({ device, control, down }: Omit<Signal, 'timeMs'>): void {
    if (control === 'bomb') {
      this.#bomb ||= down;
      return;
    }
    this.#held = this.#held.filter((key) => key.device !== device || key.direction !== control);
    if (!down) return;
    this.#held.unshift({ device, direction: control });
    this.#tap = control;
  }

  /** Forgets presses that have not been acted on. What is held stays held. */
  dropTaps(): void {
    this.#tap = undefined;
    this.#bomb = false;
  }

  releaseAll(): void {
    this.#held = [];
    this.dropTaps();
  }

  /** The input for the tick that follows `view`. */
  next(view: BombermanView): Input {
    const bomb = this.#bomb;
    this.#bomb = false;
    const isUnderWay = view.players[this.#seat]?.strideTicksLeft;
    return { move: isUnderWay ? this.#betweenTiles(view) : this.#atCentre(view), bomb };
  }

  #atCentre(view: BombermanView): Direction | undefined {
    const wanted = this.#held.map((key) => key.direction);
    if (this.#tap) wanted.unshift(this.#tap);
    this.#tap = undefined;
    const [newest] = wanted;
    if (!newest) return undefined;
    const legal = legalActions(view, this.#seat);
    // Falling back on the opposite way would be undone in the next tick, over and over.
    const isUsable = (move: Direction): boolean =>
      move !== OPPOSITE[newest] && legal.includes(toAction({ move }));
    return wanted.find(isUsable) ?? newest;
  }

  /** A move finishes by itself, so the only choice here is whether to turn back. */
  #betweenTiles(view: BombermanView): Direction | undefined {
    const player = view.players[this.#seat];
    const newest = this.#tap ?? this.#held[0]?.direction;
    if (!player || !newest) return undefined;
    const back = OPPOSITE[player.facing];
    if (newest === back) {
      if (canMove(view, this.#seat, back)) this.#tap = undefined;
      return back;
    }
    return this.#tap && justMissed(view, this.#seat, this.#tap) ? back : undefined;
  }
}

/** Whether the player has only just left a tile from which this turn was open. */
function justMissed(view: BombermanView, seat: number, turn: Direction): boolean {
  const player = view.players[seat];
  if (!player || turn === player.facing) return false;
  if (player.strideTicks - player.strideTicksLeft > LATE_TURN_TICKS) return false;
  const atCentre = { ...player, dx: 0, dy: 0, strideTicks: 0, strideTicksLeft: 0 };
  return canMove({ ...view, players: view.players.with(seat, atCentre) }, seat, turn);
}
