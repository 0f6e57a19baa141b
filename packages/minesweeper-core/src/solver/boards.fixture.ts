import type { Rng } from '@games/kernel';

export function neighbours(cell, width, height): number[] {
  const found = [];
  for (let y = Math.floor(cell / width) - 1; y <= Math.floor(cell / width) + 1; y++) {
    for (let x = (cell % width) - 1; x <= (cell % width) + 1; x++) {
      const inside = x >= 0 && x < width && y >= 0 && y < height;
      if (inside && y * width + x !== cell) found.push(y * width + x);
    }
  }
  return found;
}

/** A random board on which each safe cell is open with the given chance. */
export function scatter(rng: Rng, width, height, density, openChance) {
  const isMine = Array.from({ length: width * height }, () => rng.float() < density);
  const symbols = isMine.map((mine, cell) =>
    mine || rng.float() >= openChance
      ? '#'
      : neighbours(cell, width, height).filter((other) => isMine[other]).length,
  );
  const rows = Array.from({ length: height }, (_, y) =>
    symbols.slice(y * width, (y + 1) * width).join(''),
  );
  return { rows, mines: isMine.filter(Boolean).length, isMine };
}

/** Every layout that fits, as a 0 or 1 for each cell, found by trying them all. */
export function allLayouts({ rows, mines }): number[][] {
  const symbols = [...rows.join('')];
  const covered = symbols.flatMap((symbol, cell) => (/\d/.test(symbol) ? [] : [cell]));
  const numbers = symbols.flatMap((symbol, cell) =>
    /\d/.test(symbol) ? [[Number(symbol), neighbours(cell, rows[0].length, rows.length)]] : [],
  );
  const layout = symbols.map(() => 0);
  const layouts = [];
  const place = (first, left) => {
    if (left === 0) {
      const fits = ([number, around]) => around.reduce((n, cell) => n + layout[cell], 0) === number;
      if (numbers.every(fits)) layouts.push([...layout]);
      return;
    }
    for (let index = first; index <= covered.length - left; index++) {
      layout[covered[index]] = 1;
      place(index + 1, left - 1);
      layout[covered[index]] = 0;
    }
  };
  place(0, mines);
  return layouts;
}

/** In how many layouts perfect play wins after revealing each cell, with no shortcuts. */
export function winsByCell(layouts, width, height) {
  const cells = layouts[0].map((_, cell) => cell);
  const shown = layouts.map((layout) =>
    cells.map((cell) =>
      layout[cell] ? '*' : neighbours(cell, width, height).filter((other) => layout[other]).length,
    ),
  );
  const memo = new Map();
  const partsFor = (possible, cell) =>
    [0, 1, 2, 3, 4, 5, 6, 7, 8]
      .map((number) => possible.filter((layout) => shown[layout][cell] === number))
      .filter((part) => part.length > 0);
  const sum = (parts) => parts.reduce((total, part) => total + wins(part), 0);
  const wins = (possible) => {
    if (possible.length === 1) return 1;
    const key = possible.join();
    if (!memo.has(key)) {
      const moves = cells.map((cell) => partsFor(possible, cell));
      memo.set(key, Math.max(...moves.filter(([part]) => part?.length < possible.length).map(sum)));
    }
    return memo.get(key);
  };
  return cells.map((cell) => sum(partsFor([...layouts.keys()], cell)));
}
