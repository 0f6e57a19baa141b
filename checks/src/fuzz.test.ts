import * as bomberman from '@games/bomberman-core';
import * as minesweeper from '@games/minesweeper-core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

const SETTINGS = { seed: 1, numRuns: 3000 };

const mines = minesweeper.createMinesweeper({ preset: 'medium', firstClick: 'opening', seed: 1 });
mines.command({ type: 'reveal', x: 8, y: 8, at: 10 });
for (let step = 0; step < 90; step++)
  mines.command({ type: 'flag', x: step % 16, y: 0, at: 20 * step + 10 });
const fixed = minesweeper.createMinesweeper({ layout: ['*..', '...'], seed: 1 });
fixed.command({ type: 'reveal', x: 0, y: 0 });
const battle = bomberman.createBomberman({ mode: 'battle', carry: [{ kick: true }], seed: 1 });
battle.step([{ move: 'right', bomb: true }, { move: 'up' }], 700);
const drawn = bomberman.createBomberman({ map: ['1.+', '.#B', '..d'], pace: 'turns', seed: 1 });
drawn.step([{ bomb: true }], 50);

const odd = fc.oneof(
  fc.anything({ withBigInt: true, withNullPrototype: true, withSparseArray: true, maxDepth: 2 }),
  fc.integer({ min: -2, max: 70 }),
  fc.constantFrom(
    Number.NaN,
    2 ** 31,
    2 ** 53,
    1e308,
    '__proto__',
    'r0,0',
    '-*9',
    'Rb*99999999999',
    'r1,1+9007199254740993',
  ),
);

/** A copy of a JSON value with one part of it, picked by `place`, replaced. */
function withChange(original, place, replacement) {
  const copy = JSON.parse(JSON.stringify(original));
  const slots = [];
  const visit = (holder) => {
    for (const [key, value] of Object.entries(holder)) {
      slots.push([holder, key]);
      if (typeof value === 'object' && value !== null) visit(value);
    }
  };
  visit(copy);
  const [holder, key] = slots[place % slots.length];
  holder[key] = replacement;
  return copy;
}

/** What `attempt` returns; nothing if it throws a GameError of one line. Anything else fails. */
function unlessRefused(attempt) {
  try {
    return attempt();
  } catch (error) {
    expect(error).toBeInstanceOf(minesweeper.GameError);
    expect(error.message).toMatch(/^.{10,400}$/);
    return undefined;
  }
}

describe.each([
  ['a random board', minesweeper, mines],
  ['a fixed board', minesweeper, fixed],
  ['a battle', bomberman, battle],
  ['a drawn map', bomberman, drawn],
])('%s', (_name, { definition }, game) => {
  const replay = game.toReplay();

  it('with an odd option is refused, or makes a game that saves and loads', () => {
    const property = fc.property(fc.nat(), odd, (place, value) => {
      const made = unlessRefused(() => definition.create(withChange(game.config, place, value)));
      if (made)
        expect(definition.load(JSON.stringify(made.toReplay())).digest()).toBe(made.digest());
    });
    fc.assert(property, { ...SETTINGS, numRuns: 1000 });
  });

  it('with an odd part in its replay is refused, or is still the same game', () => {
    const property = fc.property(fc.nat(), odd, (place, value) => {
      const loaded = unlessRefused(() => definition.load(withChange(replay, place, value)));
      if (loaded) expect(loaded.digest()).toBe(game.digest());
    });
    fc.assert(property, SETTINGS);
  });

  it('with damage to its text is refused, or is still the same game', () => {
    const text = JSON.stringify(replay);
    const property = fc.property(
      fc.nat(text.length),
      fc.nat(5),
      fc.string({ maxLength: 3 }),
      (at, cut, put) => {
        const loaded = unlessRefused(() =>
          definition.load(text.slice(0, at) + put + text.slice(at + cut)),
        );
        if (loaded) expect(loaded.digest()).toBe(game.digest());
      },
    );
    fc.assert(property, SETTINGS);
  });
});
