// Finds the mines and the start cell of any Minesweeper file or game.

import {
  definition,
  loadMinesweeper,
  type MinesweeperGame,
  openReplay,
  type Point,
  toAction,
} from '@games/minesweeper-core';
import type { BoardFile, MinesweeperFile, RecordingFile } from '@games/minesweeper-core/formats';
import { InputError } from '../errors.ts';

export type Board = Pick<BoardFile, 'layout' | 'start'>;

export function boardOf(file: MinesweeperFile): Board {
  if (file.kind === 'board') return { layout: file.layout, start: file.start };
  if (file.kind === 'recording') return { layout: layoutOf(loadMinesweeper(file.replay)) };
  if (file.layout) return { layout: file.layout };
  throw new InputError('the position does not tell where its mines are, so it makes no board');
}

/** The cell that a recording opens first. */
export function firstRevealOf(replay: RecordingFile['replay']): Point | undefined {
  const viewer = openReplay(definition, replay);
  for (let events = viewer.next(); events; events = viewer.next()) {
    const opened = events.find((event) => event.type === 'opened');
    if (opened) return opened.cells[0];
  }
  return undefined;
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
