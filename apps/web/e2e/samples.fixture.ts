import { createBomberman } from '@games/bomberman-core';
import { createMinesweeper, createRng } from '@games/minesweeper-core';

/** Four moves, ten seconds apart; the last one wins. */
export function minesweeperReplay(meta = {}) {
  const game = createMinesweeper({ seed: 'sample', layout: ['.*..', '**..', '.*..'] });
  game.command({ type: 'reveal', x: 3, y: 0, at: 0 });
  game.command({ type: 'flag', x: 1, y: 0, at: 10_000 });
  game.command({ type: 'reveal', x: 0, y: 0, at: 20_000 });
  game.command({ type: 'reveal', x: 0, y: 2, at: 30_000 });
  return game.toReplay(meta);
}

/** A game under way, with so many scattered numbers that the solver can only estimate its odds. */
export function tangledReplay() {
  const rng = createRng('tangle');
  const side = 40;
  const line = () => Array.from({ length: side }, () => (rng.float() < 0.35 ? '*' : '.')).join('');
  const layout = Array.from({ length: side }, line);
  const game = createMinesweeper({ seed: 'tangle', layout });
  for (let y = 0; y < side; y += 2) {
    for (let x = 0; x < side; x += 2) {
      if (layout[y]?.[x] === '.') game.command({ type: 'reveal', x, y, at: 0 });
    }
  }
  const board = { width: side, height: side, mines: game.view().mines, kind: 'shared' };
  return { board, replay: game.toReplay() };
}

/** Two seconds of a battle. */
export function bombermanReplay() {
  const game = createBomberman({ seed: 'sample', mode: 'battle' });
  game.step([{ move: 'right', bomb: true }], 120);
  return game.toReplay();
}
