import type { Bot, GameTypes } from '@games/kernel';

export interface Reveal {
  type: 'reveal';
  x: number;
  y: number;
}

/** As much of Minesweeper as the bots rely on. */
interface PlayerTypes extends GameTypes {
  publicConfig: { readonly firstClick?: 'safe' | 'opening' | 'any' };
  view: GameTypes['view'] & { mines: number };
  move: Reveal | Reveal[];
}

export type MinesweeperBot = Bot<PlayerTypes>;
