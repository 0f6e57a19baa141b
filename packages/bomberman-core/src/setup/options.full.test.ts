import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createBomberman, GameError, loadBomberman } from '../index.ts';

it('either refuses fuzzed options with a GameError, or plays and reloads them', () => {
  const mostly = (usual) =>
    fc.oneof({ arbitrary: usual, weight: 30 }, { arbitrary: fc.anything(), weight: 1 });
  const some = (fields) => fc.record(fields, { requiredKeys: [] });
  const number = mostly(fc.constantFrom(1, 1, 1, 2, 2, 2, 3, 3, 8, 8, 0, 1000, 30_000));
  const numbers = (keys) => Object.fromEntries(keys.map((key) => [key, number]));
  const symbol = mostly(fc.constantFrom(...'....++#dsteBRSK'));
  const map = fc
    .array(fc.array(symbol, { minLength: 3, maxLength: 3 }), { minLength: 3, maxLength: 4 })
    .map((rows) =>
      rows.map(
        (row, y) =>
          `${row.map((each) => (typeof each === 'string' ? each : '?')).join('')}${y + 1}`,
      ),
    );
  const side = mostly(fc.constantFrom(9, 11, 63));
  const options = some({
    mode: mostly(fc.constantFrom('classic', 'battle')),
    pace: mostly(fc.constantFrom('realtime', 'turns')),
    rules: mostly(some(numbers(Object.keys(createBomberman().config.rules)))),
    carry: mostly(fc.array(some(numbers(['lives', 'bombs', 'moveTicks'])), { maxLength: 2 })),
  });
  const arena = fc.oneof(
    some({ players: number, level: number, width: side, height: side }),
    fc.record({ map: mostly(map) }),
  );
  const outcomes = fc
    .sample(fc.tuple(options, arena), { seed: 1, numRuns: 1000 })
    .map((parts, seed) => {
      try {
        const game = createBomberman({ ...parts[0], ...parts[1], seed });
        game.step([{ move: 'left', bomb: true }], 60);
        return loadBomberman(JSON.stringify(game.toReplay())).digest() === game.digest();
      } catch (error) {
        return error instanceof GameError ? error.code : error;
      }
    });
  expect(new Set(outcomes)).toEqual(new Set([true, 'bad-options']));
});
