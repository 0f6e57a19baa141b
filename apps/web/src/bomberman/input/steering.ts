import {
  type BombermanView,
  canMove,
  type Direction,
  type Input,
  type PlayerView,
  toAction,
} from '@games/bomberman-core';
import { legalActions } from '@games/bomberman-core/bots';
import { type ControlEvent, isButton } from './devices.ts';

const OPPOSITE = { up: 'down', down: 'up', left: 'right', right: 'left' } as const;

/** A turn pressed this few ticks after a junction was meant for that junction. */
const LATE_TURN_TICKS = 3;

/** Turns what one person presses into that seat's input for each tick. */
export class Steering {
  readonly #seat: number;
  /** Newest first. */
  #held: { device: ControlEvent['device']; direction: Direction }[] = [];
  /** The last direction pressed. It waits for its chance even if the key is let go. */
  #bufferedTurn: Direction | undefined;
  #pressed = { bomb: false, use: false };

  constructor(seat: number) {
    this.#seat = seat;
  }

  receive({ device, control, down }: Omit<ControlEvent, 'timeMs'>): void {
    if (isButton(control)) {
      this.#pressed[control] ||= down;
      return;
    }
    this.#held = this.#held.filter((key) => key.device !== device || key.direction !== control);
    if (!down) return;
    this.#held.unshift({ device, direction: control });
    this.#bufferedTurn = control;
  }

  /** Forgets presses that have not been acted on. What is held stays held. */
  dropTaps(): void {
    this.#bufferedTurn = undefined;
    this.#pressed = { bomb: false, use: false };
  }

  releaseAll(): void {
    this.#held = [];
    this.dropTaps();
  }

  /** The input for the tick that follows `view`. */
  next(view: BombermanView): Input {
    const pressed = this.#pressed;
    this.#pressed = { bomb: false, use: false };
    const isMoving = view.players[this.#seat]?.strideTicksLeft;
    return { move: isMoving ? this.#betweenTiles(view) : this.#atCentre(view), ...pressed };
  }

  #atCentre(view: BombermanView): Direction | undefined {
    const wanted = this.#held.map((key) => key.direction);
    if (this.#bufferedTurn) wanted.unshift(this.#bufferedTurn);
    this.#bufferedTurn = undefined;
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
    const newest = this.#bufferedTurn ?? this.#held[0]?.direction;
    if (!player || !newest) return undefined;
    const back = OPPOSITE[forwardKey(player)];
    if (newest === back) {
      if (canMove(view, this.#seat, back)) this.#bufferedTurn = undefined;
      return back;
    }
    return this.#bufferedTurn && justMissed(view, this.#seat, this.#bufferedTurn)
      ? back
      : undefined;
  }
}

/** The direction to press to keep going, which a disease can reverse. */
function forwardKey({ facing, disease }: PlayerView): Direction {
  return disease === 'reversed' ? OPPOSITE[facing] : facing;
}

/** Whether the player has only just left a tile from which this turn was open. */
function justMissed(view: BombermanView, seat: number, turn: Direction): boolean {
  const player = view.players[seat];
  if (!player || turn === forwardKey(player)) return false;
  if (player.strideTicks - player.strideTicksLeft > LATE_TURN_TICKS) return false;
  const atCentre = { ...player, dx: 0, dy: 0, strideTicks: 0, strideTicksLeft: 0 };
  return canMove({ ...view, players: view.players.with(seat, atCentre) }, seat, turn);
}
