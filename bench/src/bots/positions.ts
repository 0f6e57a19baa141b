import {
  createMinesweeper,
  createRng,
  definition,
  type MinesweeperOptions,
} from '@games/minesweeper-core';
import { fast } from '@games/minesweeper-core/bots';
import type { Position } from '@games/minesweeper-core/solver';

/** Every position that the `fast` bot meets in a game. */
export function positionsOf(options: MinesweeperOptions): Position[] {
  const game = createMinesweeper(options);
  const config = definition.publicConfig(game.config);
  const play = fast({ seat: 0, rng: createRng(game.seed), config });
  const positions: Position[] = [];
  while (game.status === 'ready' || game.status === 'playing') {
    const view = game.view();
    if (view.status === 'playing') positions.push(view);
    for (const command of definition.toSteps([play(view)])) game.command(command);
  }
  return positions;
}
