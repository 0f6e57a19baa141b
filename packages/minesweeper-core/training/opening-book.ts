// Writes the opening book. It plays many games side by side from a click in the corner, and
// searches deeply in each position that enough of them reach.
// Usage: tsx training/opening-book.ts FILE

import { writeFileSync } from 'node:fs';
import type { Point } from '@games/kernel';
import { createMinesweeper } from '../src/index.ts';
import { analyze } from '../src/solver/analyze.ts';
import { MAX_BUDGET } from '../src/solver/budget.ts';
import { countPosition } from '../src/solver/count-position.ts';
import { guessByScore, THOROUGH } from '../src/solver/guess/guess.ts';
import { BOOK_BOARD, BOOK_CELLS, bookKey } from '../src/solver/guess/opening-book.ts';

type Game = ReturnType<typeof createMinesweeper>;

const GAMES = 20_000;
/** A position enters the book if this many of the games reach it. */
const MIN_GAMES = 20;
/** The commoner a position, the deeper its search. */
const POSITIONS_PER_GAME = 120;
const EFFORT = { ...THOROUGH, lookAheadBudget: MAX_BUDGET, valueBudget: Number.POSITIVE_INFINITY };

const book: Record<string, [number, number]> = {};

/** Opens a cell and then all that is safe. Returns the position's key, if the book could hold it. */
function advance(game: Game, cell: Point): string | undefined {
  for (let cells = [cell]; cells.length > 0; cells = analyze(game.view()).safe) {
    for (const { x, y } of cells) game.command({ type: 'reveal', x, y });
    if (game.status !== 'playing' || game.view().revealed > BOOK_CELLS) return undefined;
  }
  const { grid } = countPosition(game.view()).solver;
  return grid.decided <= BOOK_CELLS ? bookKey(grid) : undefined;
}

function search(games: readonly Game[]): Point {
  const { solver, boardCount, total } = countPosition(games[0].view());
  const limits = { margin: 0.08, positions: POSITIONS_PER_GAME * games.length, breadth: 6 };
  const cell = total && guessByScore(solver, boardCount, total, EFFORT, limits);
  if (cell === undefined) throw new Error(`no guess for ${bookKey(solver.grid)}`);
  return solver.grid.locate(cell);
}

/** Plays one cell in games that all stand alike, and follows those that still do afterwards. */
function follow(games: readonly Game[], cell: Point): void {
  const byKey = new Map<string, Game[]>();
  for (const game of games) {
    const key = advance(game, cell);
    if (key === undefined) continue;
    const alike = byKey.get(key) ?? [];
    alike.push(game);
    byKey.set(key, alike);
  }
  for (const [key, alike] of byKey) {
    if (alike.length < MIN_GAMES) continue;
    const guess = search(alike);
    book[key] = [guess.x, guess.y];
    console.log(`${alike.length} games: ${key} -> ${book[key]}`);
    follow(alike, guess);
  }
}

const games = Array.from({ length: GAMES }, (_, index) =>
  createMinesweeper({ ...BOOK_BOARD, firstClick: 'safe', seed: `opening book ${index}` }),
);
follow(games, { x: 0, y: 0 });
writeFileSync(process.argv[2], JSON.stringify(book, Object.keys(book).sort()));
