import { expect, it } from 'vitest';
import { BUSY_GAMES, playAtRandom } from '../games.fixture.ts';
import { canMove } from '../index.ts';

it.each(Object.entries(BUSY_GAMES))('canMove agrees with the engine in %s', (_, options) => {
  const ways = [
    ['up', 0, -1],
    ['down', 0, 1],
    ['left', -1, 0],
    ['right', 1, 0],
  ];
  for (const { sim } of playAtRandom(options, 1)) {
    const view = sim.view();
    const from = view.players[0];
    const moved = ways.map(([, x, y], index) => {
      const next = sim.clone();
      next.advance([index + 1]);
      const to = next.view().players[0];
      return (to.x + to.dx - from.x - from.dx) * x + (to.y + to.dy - from.y - from.dy) * y > 1e-9;
    });
    expect(ways.map(([direction]) => canMove(view, 0, direction))).toEqual(moved);
  }
});
