import type {
  MinesweeperCommand,
  MinesweeperEvent,
  MinesweeperView,
} from '@games/minesweeper-core';
import type { ReadonlySignal } from '@preact/signals';
import type { Cell } from '../cell.ts';
import type { CameraPosition } from '../scene/geometry.ts';

/** What a playfield draws and sends its moves to: a local game, or a seat in an online round. */
export interface GameSource {
  readonly state: ReadonlySignal<{
    readonly view: MinesweeperView;
    /** The covered cells that have been opened, and wait to be told what they hide. */
    readonly pressed?: readonly Cell[];
  }>;
  readonly elapsedMs: number;
  readonly isRunning: boolean;
  camera: CameraPosition | undefined;
  mustOpenStartFirst?(type: MinesweeperCommand['type'], cell: Cell): boolean;
  /** Flags the neighbours that a number forces, if the game allows it. Returns whether it did. */
  flagAround?(cell: Cell): boolean;
  /** Plays a move, and returns its events if they are known at once. */
  play(type: MinesweeperCommand['type'], cell: Cell): MinesweeperEvent[] | undefined;
}
