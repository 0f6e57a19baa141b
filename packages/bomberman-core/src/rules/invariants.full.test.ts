import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BUSY_GAMES, battle, playAtRandom, seeds } from '../games.fixture.ts';
import { definition } from '../index.ts';
import { brokenInvariants } from '../invariants.fixture.ts';
import { randomOptions } from '../party.fixture.ts';

function expectInvariants(options, seed, ticks) {
  const config = definition.parseOptions(options);
  for (const { sim, actions } of playAtRandom(options, seed, ticks)) {
    const next = sim.clone();
    next.advance(actions);
    expect(brokenInvariants(config, next.view(), sim.view())).toEqual([]);
  }
}

it.each(Object.entries(BUSY_GAMES))('the invariants hold in %s', (_, options) => {
  for (const seed of seeds(4)) expectInvariants(options, seed, 500);
});

it('the invariants hold in random mixes of the party rules', () => {
  for (const seed of seeds(80)) expectInvariants(randomOptions(seed), seed, 120);
});

it('every battle ends, even if nobody can be hurt', () => {
  for (const seed of seeds(100)) {
    const options = randomOptions(seed);
    if (options.mode !== 'battle') continue;
    const { rules, width, height } = definition.parseOptions(options);
    const ticks = rules.suddenDeathTick + width * height * rules.closeTicks;
    const safe = { ...options, rules: { ...rules, invulnerableTicks: 30_000 } };
    expect([...playAtRandom(safe, seed, ticks)][0].sim.status).not.toBe('playing');
  }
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
