import { loadMinesweeper, type MinesweeperGame, toAction } from '@games/minesweeper-core';
import type { BoardFile, MinesweeperFile } from '@games/minesweeper-core/formats';
import { InputError } from '../errors.ts';

export type Board = Pick<BoardFile, 'layout' | 'start'>;

export function boardOf(file: MinesweeperFile): Board {
  if (file.kind === 'board') return { layout: file.layout, start: file.start };
  if (file.kind === 'recording') return { layout: layoutOf(loadMinesweeper(file.replay)) };
  if (file.layout) return { layout: file.layout };
  throw new InputError('the position does not tell where its mines are, so it makes no board');
}

/** Where a game's mines are. Only a finished game shows them, so a copy is played to its end. */
export function layoutOf(game: MinesweeperGame): string[] {
  if (game.config.layout) return [...game.config.layout];
  if (game.status === 'ready') {
    throw new InputError('the game has no board yet: its mines are laid at the first reveal');
  }
  const { width } = game.config;
  const copy = game.toSim();
  for (let cell = 0; copy.status === 'playing'; cell++) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    copy.advance([toAction({ type: 'flag', x, y, to: 'none' })]);
    copy.advance([toAction({ type: 'reveal', x, y })]);
  }
  return copy.view().rows.map((row) => row.replace(/[^*FX]/g, '.').replace(/[FX]/g, '*'));
}
