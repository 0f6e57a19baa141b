// A state machine for the mouse buttons. Presses and releases go in, each with its cell, and reveal,
// flag and chord commands come out, as in Windows Minesweeper.

import type { Point } from '@games/kernel';
import type { Mark, MinesweeperCommand, MinesweeperEvent } from '../../types.ts';
import { isOnBoard, type Size } from '../layout.ts';

/** The first twelve are numbered as EVF and RMV number them. */
export enum Input {
  Move = 1,
  LeftDown,
  LeftUp,
  RightDown,
  RightUp,
  MiddleDown,
  MiddleUp,
  /** A flag that was set before the recording starts. */
  Preflag,
  /** Whichever of left and right is still up goes down. */
  BothDown,
  LeftChanges,
  RightChanges,
  MiddleChanges,
  ShiftLeftDown,
  SwitchQuestionMarks,
}

/** Plays a command, and returns its events. */
type RunCommand = (command: MinesweeperCommand) => readonly MinesweeperEvent[];

export class Mouse {
  readonly #size: Size;
  readonly #play: RunCommand;
  /** What the player sees, row by row. */
  readonly #cells: (Mark | 'open')[];
  readonly #questionMarksAtStart: boolean;
  #questionMarks: boolean;
  #pointer: Point = { x: 0, y: 0 };
  #hasOpened = false;

  #hasClicked = false;
  #left = false;
  #right = false;
  #middle = false;
  /** What the left button's release does if it is the only one held. */
  #leftWill: 'reveal' | 'chord' | undefined;
  /** A right press that marks nothing is a click only if no chord comes of it. */
  #rightIsPending = false;

  constructor(size: Size, questionMarks: boolean, play: RunCommand) {
    this.#size = size;
    this.#play = play;
    this.#cells = new Array(size.width * size.height).fill('none');
    this.#questionMarksAtStart = questionMarks;
    this.#questionMarks = questionMarks;
  }

  /** Takes any input but a move, with the cell under the pointer, which may be off the board. */
  handle(input: Input, pointer: Point): void {
    this.#pointer = pointer;
    if (input === Input.Preflag) this.#command('flag', 'flag');
    else if (input === Input.SwitchQuestionMarks) this.#questionMarks = !this.#questionMarks;
    else this.#handleButton(this.#resolve(input));
  }

  #resolve(input: Input): Input {
    if (input === Input.LeftChanges) return this.#left ? Input.LeftUp : Input.LeftDown;
    if (input === Input.RightChanges) return this.#right ? Input.RightUp : Input.RightDown;
    if (input === Input.MiddleChanges) return this.#middle ? Input.MiddleUp : Input.MiddleDown;
    return input;
  }

  #handleButton(input: Input): void {
    // Some programs start to record with the timer, just after the first press.
    if (input === Input.LeftUp && !this.#hasClicked) this.#pressLeft('reveal');
    this.#hasClicked = true;

    if (input === Input.LeftDown) this.#pressLeft('reveal');
    else if (input === Input.ShiftLeftDown) this.#pressLeft('chord');
    else if (input === Input.LeftUp) this.#releaseLeft();
    else if (input === Input.RightDown) this.#pressRight();
    else if (input === Input.RightUp) this.#releaseRight();
    else if (input === Input.MiddleDown) this.#middle = true;
    else if (input === Input.MiddleUp) this.#releaseMiddle();
    else if (input === Input.BothDown) this.#left = this.#right = true;
  }

  #pressLeft(purpose: 'reveal' | 'chord'): void {
    this.#left = true;
    this.#leftWill = purpose;
  }

  #releaseLeft(): void {
    if (!this.#left) return;
    this.#left = false;
    if (this.#right) this.#chord();
    else if (this.#leftWill === 'reveal' && !this.#cellUnderPointer()) this.#wastedClick('reveal');
    else if (this.#leftWill) this.#command(this.#leftWill);
  }

  #pressRight(): void {
    this.#right = true;
    if (this.#left) return;
    const cell = this.#cellUnderPointer();
    this.#rightIsPending = cell === 'open' || cell === undefined;
    if (!this.#rightIsPending) this.#cycleMark();
  }

  #releaseRight(): void {
    if (!this.#right) return;
    this.#right = false;
    if (this.#left) this.#chord();
    else if (this.#rightIsPending) this.#wastedClick('flag');
  }

  #releaseMiddle(): void {
    if (this.#middle) this.#chord();
    this.#middle = false;
  }

  /** A chord uses up every button that is held. */
  #chord(): void {
    this.#leftWill = undefined;
    this.#rightIsPending = false;
    this.#command('chord');
  }

  #cycleMark(): void {
    // The game's own cycle is right unless the player has since switched question marks.
    const hasSwitched = this.#questionMarks !== this.#questionMarksAtStart;
    if (!hasSwitched || this.#cellUnderPointer() !== 'flag') this.#command('flag');
    else this.#command('flag', this.#questionMarks ? 'question' : 'none');
  }

  /** A click that hit nothing still counts, as a command that leaves the nearest cell as it is. */
  #wastedClick(type: 'reveal' | 'flag'): void {
    // Before the game starts, such a click is one on the program's menus.
    if (!this.#hasOpened) return;
    const { width, height } = this.#size;
    const { x, y } = this.#pointer;
    this.#pointer = { x: clamp(x, width), y: clamp(y, height) };
    const cell = this.#cellUnderPointer();
    if (cell === 'open') this.#command(type);
    else this.#command('flag', cell);
  }

  #cellUnderPointer(): Mark | 'open' | undefined {
    return isOnBoard(this.#pointer, this.#size) ? this.#cells[this.#at(this.#pointer)] : undefined;
  }

  #at({ x, y }: Point): number {
    return y * this.#size.width + x;
  }

  #command(type: MinesweeperCommand['type'], to?: Mark): void {
    if (!isOnBoard(this.#pointer, this.#size)) return;
    for (const event of this.#play({ type, x: this.#pointer.x, y: this.#pointer.y, to })) {
      if (event.type === 'marked') this.#cells[this.#at(event)] = event.mark;
      if (event.type !== 'opened') continue;
      this.#hasOpened = true;
      for (const cell of event.cells) this.#cells[this.#at(cell)] = 'open';
    }
  }
}

function clamp(coordinate: number, length: number): number {
  return Math.max(0, Math.min(coordinate, length - 1));
}
