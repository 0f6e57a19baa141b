import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BUSY_GAMES, battle, romp, seeds } from './games.fixture.ts';
import { canMove, definition } from './index.ts';
import { brokenInvariants } from './invariants.fixture.ts';

function expectInvariants(options, seed, ticks) {
  const config = definition.parseOptions(options);
  for (const { sim, actions } of romp(options, seed, ticks)) {
    const next = sim.clone();
    next.advance(actions);
    expect(brokenInvariants(config, next.view(), sim.view())).toEqual([]);
  }
}

it.each(Object.entries(BUSY_GAMES))('the invariants hold in %s', (_, options) => {
  for (const seed of seeds(4)) expectInvariants(options, seed, 500);
});

it('the invariants hold under any rules, on any map', () => {
  const between = (min, max) => fc.integer({ min, max });
  const rules = fc.record({
    lives: between(1, 20),
    bombs: between(1, 8),
    range: between(1, 10),
    fuseTicks: between(1, 30),
    flameTicks: between(1, 12),
    invulnerableTicks: between(0, 9),
    moveTicks: between(1, 10),
    dropPercent: between(0, 100),
    blockPercent: between(0, 100),
    suddenDeathTick: between(1, 60),
    closeTicks: between(1, 3),
  });
  const tiles = fc.array(fc.constantFrom(...'.........++#dsteBRSKKK'), {
    minLength: 26,
    maxLength: 26,
  });
  const map = tiles
    .chain((some) => fc.shuffledSubarray([...some, ...'123d'], { minLength: 30 }))
    .map((all) => all.join('').match(/.{6}/g));
  const arena = fc.oneof(fc.record({ map }), fc.record({ players: between(2, 4) }));
  const mode = fc.constantFrom('classic', 'battle');
  fc.assert(
    fc.property(mode, arena, rules, fc.nat(), (mode, arena, rules, seed) =>
      expectInvariants({ mode, ...arena, rules }, seed, 100),
    ),
    { seed: 1, numRuns: 100 },
  );
});

it('the checker notices a player inside a wall', () => {
  const game = battle(['1#.', '...', '..2']);
  const view = game.view();
  view.players[0].x = 1;
  expect(brokenInvariants(game.config, view)).toEqual([
    'no mover, bomb or power-up is inside a wall or a block',
  ]);
});

it.each(Object.entries(BUSY_GAMES))('canMove agrees with the engine in %s', (_, options) => {
  const ways = [
    ['up', 0, -1],
    ['down', 0, 1],
    ['left', -1, 0],
    ['right', 1, 0],
  ];
  for (const { sim } of romp(options, 1)) {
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
