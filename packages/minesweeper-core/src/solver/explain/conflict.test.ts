import { createRng } from '@games/kernel';
import { expect, test } from 'vitest';
import { allLayouts, neighbours, scatter } from '../boards.fixture.ts';
import { findConflict } from './conflict.ts';

/** Whether some layout, of any total, satisfies the numbers at `cells`. */
function canSatisfy(rows, cells) {
  const symbols = [...rows.join('')];
  const covered = symbols.flatMap((symbol, cell) => (symbol === '#' ? [cell] : []));
  const masks = cells.map((cell) =>
    neighbours(cell, rows[0].length, rows.length).flatMap((near) =>
      covered.includes(near) ? [covered.indexOf(near)] : [],
    ),
  );
  for (let layout = 0; layout < 2 ** covered.length; layout++) {
    const fits = (bits, at) =>
      bits.filter((bit) => (layout >> bit) & 1).length === +symbols[cells[at]];
    if (masks.every(fits)) return true;
  }
  return false;
}

test('conflicts match brute force on small positions with a number or the total changed', () => {
  const rng = createRng('conflicts');
  const seen = { none: 0, total: 0, several: 0 };
  for (let tried = 0; tried < 800; tried++) {
    const [width, height] = [3 + rng.int(3), 2 + rng.int(3)];
    const board = scatter(rng, width, height, 0.3, 0.6);
    const slip = (digit) => (rng.int(8) === 0 ? Math.abs(+digit - 1 + 2 * rng.int(2)) % 9 : digit);
    const rows = board.rows.map((row) => row.replace(/\d/g, slip));
    const mines = rng.int(3) === 0 ? rng.int(width * height) : board.mines;
    const open = [...rows.join('')].flatMap((symbol, cell) => (symbol === '#' ? [] : [cell]));
    if (width * height - open.length > 10) continue;

    const fits = (total) => total >= 0 && allLayouts({ rows, mines: total }).length > 0;
    const conflict = findConflict({ rows, mines });
    expect(conflict === null, rows.join('/')).toBe(fits(mines));
    if (!conflict) {
      seen.none++;
      continue;
    }
    const sets = conflict.numbers.map((set) => set.map(({ x, y }) => y * width + x));
    expect(
      canSatisfy(
        rows,
        open.filter((cell) => !sets.flat().includes(cell)),
      ),
    ).toBe(true);
    for (const set of sets) {
      expect(canSatisfy(rows, set)).toBe(false);
      for (const cell of set)
        expect(
          canSatisfy(
            rows,
            set.filter((other) => other !== cell),
          ),
        ).toBe(true);
      if (set.length > 2) seen.several++;
    }
    if (sets.length > 0) continue;
    seen.total++;
    expect(fits(conflict.nearestMines)).toBe(true);
    for (let distance = 1; distance < Math.abs(conflict.nearestMines - mines); distance++)
      expect(fits(mines - distance) || fits(mines + distance)).toBe(false);
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});

test('each of two distant conflicts is named, and no other number', () => {
  const rows = ['03#####1###4', '#########1##', '############'];
  expect(findConflict({ rows, mines: 9 })).toEqual({
    numbers: [
      [{ x: 11, y: 0 }],
      [
        { x: 0, y: 0 },
        { x: 1, y: 0 },
      ],
    ],
    nearestMines: null,
  });
});
