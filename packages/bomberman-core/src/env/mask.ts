// Writes the actions of `legalActions` as a mask, straight from a state. It applies the rules' own
// tests to the tiles that the seat sees, and treats the others as walls, so fog gives nothing away.
// A property test compares the result with `legalActions` of the seat's view.

import { Action } from '../rules/actions.ts';
import { isKickable } from '../rules/kicks.ts';
import { headingTaken, isBlocked } from '../rules/movement.ts';
import { landingCell } from '../rules/throws.ts';
import type { Setup } from '../setup/setup.ts';
import { Heading, opposite } from '../state/headings.ts';
import {
  Bomb,
  has,
  isWalkable,
  Mover,
  Party,
  Player,
  playerAt,
  Tile,
  without,
} from '../state/layout.ts';
import { isWaiting } from '../state/party.ts';
import { hasSeat } from '../state/seats.ts';
import {
  bombOn,
  cellOfSeat,
  createState,
  flameOn,
  flameTicksOf,
  isEnemyOn,
  isPlayerOn,
  type State,
} from '../state/state.ts';
import { countActions } from './actions.ts';
import { Sight, UNSEEN } from './sight.ts';

const NO_CELL = -1;

export class MaskWriter {
  readonly #sight: Sight;
  readonly #actionCount: number;
  // The state, seat and cell of the current call to `write`.
  #state: State;
  #seat = 0;
  #cell = NO_CELL;
  // The bombs that the action being tested would throw, or lay in a line.
  #thrownFrom = NO_CELL;
  #thrownTo = NO_CELL;
  #lineLength = 0;

  constructor(setup: Setup) {
    this.#sight = new Sight(setup);
    this.#actionCount = countActions(setup.isParty);
    this.#state = createState(setup);
  }

  /** Overwrites the mask with the given index in `out`. */
  write(state: State, seat: number, out: Uint8Array, index: number): void {
    const start = index * this.#actionCount;
    for (let action = 0; action < this.#actionCount; action++) out[start + action] = 0;
    out[start + Action.Idle] = 1;
    if (state.status !== 'playing' || !hasSeat(state.aliveSeats, seat)) return;
    this.#state = state;
    this.#seat = seat;
    this.#cell = cellOfSeat(state, seat);
    this.#thrownFrom = NO_CELL;
    this.#thrownTo = NO_CELL;
    this.#sight.lookFrom(state, seat);
    this.#writeMovesAndBombs(out, start);
    // The engine applies `use` first, and a throw can clear the way for a bomb or a move.
    if (state.setup.isParty && (this.#tryThrow() || this.#canDetonate()))
      this.#writeMovesAndBombs(out, start + Action.Use);
  }

  #writeMovesAndBombs(out: Uint8Array, at: number): void {
    this.#writeMoves(out, at);
    if (this.#playerField(Player.BombsLeft) === 0 || this.#hasEffect(Party.NoBombs)) return;
    if (isWalkable(this.#tileNextTick(this.#cell))) {
      for (let key = Heading.None; key <= Heading.Right; key++)
        out[at + Action.Bomb + key] = out[at + key];
    } else if (this.#tryLineBomb()) {
      this.#writeMoves(out, at + Action.Bomb);
      this.#lineLength = 0;
    }
  }

  #writeMoves(out: Uint8Array, at: number): void {
    const isReversed = this.#hasEffect(Party.Reversed);
    out[at] = 1;
    for (let key = Heading.Up; key <= Heading.Right; key++) {
      const heading = isReversed ? opposite(key) : key;
      out[at + key] = Number(this.#canMove(heading) || this.#canKick(heading));
    }
  }

  #canMove(heading: Heading): boolean {
    const facing = this.#playerField(Mover.Facing);
    const offset = this.#playerField(Mover.Offset);
    const ahead = this.#cellAhead(heading, 1);
    if (offset !== 0 && headingTaken(facing, heading) !== heading) return false;
    if (offset === 0 && this.#state.setup.rules.solidPlayers && this.#isInSomeonesWay(ahead))
      return false;
    const tile = this.#tileNextTick(ahead);
    return !isBlocked(
      heading === facing ? offset : -offset,
      this.#hasEffect(Party.Ghost) ? without(tile, Tile.Block) : tile,
    );
  }

  /** Whether another player's move ends on the cell, or leads from it to the seat's. */
  #isInSomeonesWay(cell: number): boolean {
    const { data, setup, aliveSeats } = this.#state;
    for (let other = 0; other < setup.seatCount; other++) {
      const player = playerAt(other);
      const from = data[player + Mover.Cell];
      if (other === this.#seat || !hasSeat(aliveSeats, other) || !this.#sees(from)) continue;
      const isLeaving = data[player + Mover.Offset] > 0;
      const goal = from + (isLeaving ? setup.cellSteps[data[player + Mover.Facing]] : 0);
      if (goal === cell || (from === cell && goal === this.#cell)) return true;
    }
    return false;
  }

  #canKick(heading: Heading): boolean {
    const state = this.#state;
    if (!hasSeat(state.seatsWithKick, this.#seat) || this.#playerField(Mover.Offset) !== 0)
      return false;
    const cell = this.#cellAhead(heading, 1);
    if (!has(this.#tileNextTick(cell), Tile.Bomb)) return false;
    if (!this.#wouldGetBomb(cell)) {
      const bomb = bombOn(state, cell);
      if (!isKickable(heading, state.data[bomb + Bomb.Sliding], state.data[bomb + Bomb.Offset]))
        return false;
    }
    return MaskWriter.#hasRoomForBomb(this, this.#cellAhead(heading, 2));
  }

  #tryThrow(): boolean {
    if (!this.#hasEffect(Party.Throw)) return false;
    const { tiles, setup } = this.#state;
    const facing = this.#playerField(Mover.Facing);
    const from = this.#cellAhead(facing, has(tiles[this.#cell], Tile.Bomb) ? 0 : 1);
    if (!has(tiles[from], Tile.Bomb)) return false;
    const to = landingCell<MaskWriter>(setup, from, facing, MaskWriter.#hasRoomForBomb, this);
    if (to === from) return false;
    this.#thrownFrom = from;
    this.#thrownTo = to;
    return true;
  }

  #canDetonate(): boolean {
    const state = this.#state;
    const { data } = state;
    for (let bomb = state.setup.bombsStart; bomb < state.bombsEnd; bomb += Bomb.Size) {
      const isOwn = data[bomb + Bomb.Owner] === this.#seat;
      if (isOwn && isWaiting(state, bomb) && this.#sees(data[bomb + Bomb.Cell])) return true;
    }
    return false;
  }

  #tryLineBomb(): boolean {
    const state = this.#state;
    if (!this.#hasEffect(Party.Line) || !has(this.#tileNextTick(this.#cell), Tile.Bomb))
      return false;
    if (state.data[bombOn(state, this.#cell) + Bomb.Owner] !== this.#seat) return false;
    const facing = this.#playerField(Mover.Facing);
    // No move or kick looks further than the second tile.
    const most = Math.min(this.#playerField(Player.BombsLeft), 2);
    while (
      this.#lineLength < most &&
      MaskWriter.#hasRoomForBomb(this, this.#cellAhead(facing, this.#lineLength + 1))
    )
      this.#lineLength++;
    return this.#lineLength > 0;
  }

  /** Static, so that it can be passed to `landingCell` with no closure. */
  static #hasRoomForBomb(writer: MaskWriter, cell: number): boolean {
    const state = writer.#state;
    return (
      isWalkable(writer.#tileNextTick(cell)) && !isPlayerOn(state, cell) && !isEnemyOn(state, cell)
    );
  }

  /** A cell's obstacles on the next tick, when a block whose flame is ending will be gone. */
  #tileNextTick(cell: number): Tile {
    const state = this.#state;
    if (!this.#sees(cell)) return Tile.Wall;
    if (cell === this.#thrownFrom) return Tile.Floor;
    if (this.#wouldGetBomb(cell)) return Tile.Bomb;
    const tile = state.tiles[cell];
    const isBurning = has(tile, Tile.Block) && has(tile, Tile.Flame);
    if (isBurning && flameTicksOf(state, flameOn(state, cell)) === 1) return Tile.Floor;
    return tile & Tile.Obstacles;
  }

  #wouldGetBomb(cell: number): boolean {
    for (let tiles = 1; tiles <= this.#lineLength; tiles++) {
      if (cell === this.#cellAhead(this.#playerField(Mover.Facing), tiles)) return true;
    }
    return cell === this.#thrownTo;
  }

  #sees(cell: number): boolean {
    return this.#sight.tileOf(cell) !== UNSEEN;
  }

  #cellAhead(heading: Heading, tiles: number): number {
    return this.#cell + tiles * this.#state.setup.cellSteps[heading];
  }

  #playerField(field: Mover | Player): number {
    return this.#state.data[playerAt(this.#seat) + field];
  }

  /** Whether the seat has an item or a disease. */
  #hasEffect(effect: Party): boolean {
    return this.#state.setup.isParty && hasSeat(this.#state.party[effect], this.#seat);
  }
}
