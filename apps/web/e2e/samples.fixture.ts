import { createBomberman } from '@games/bomberman-core';
import { createMinesweeper } from '@games/minesweeper-core';

/** Four moves, ten seconds apart; the last one wins. */
export function minesweeperReplay(meta = {}) {
  const game = createMinesweeper({ seed: 'sample', layout: ['.*..', '**..', '.*..'] });
  game.command({ type: 'reveal', x: 3, y: 0, at: 0 });
  game.command({ type: 'flag', x: 1, y: 0, at: 10_000 });
  game.command({ type: 'reveal', x: 0, y: 0, at: 20_000 });
  game.command({ type: 'reveal', x: 0, y: 2, at: 30_000 });
  return game.toReplay(meta);
}

/** Two seconds of a battle. */
export function bombermanReplay() {
  const game = createBomberman({ seed: 'sample', mode: 'battle' });
  game.step([{ move: 'right', bomb: true }], 120);
  return game.toReplay();
}
