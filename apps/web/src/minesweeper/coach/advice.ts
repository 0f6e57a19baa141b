import type { Deduction, Guess } from '@games/minesweeper-core/solver';
import type { Orientation } from '../board/orientation.ts';
import type { Marker } from '../board/scene.ts';
import { type Highlight, percentOf } from '../board/tiles.ts';
import { type Cell, symbolAt } from '../cell.ts';
import type { Words } from '../words/index.ts';
import type { Output } from './jobs.ts';

/** What the coach says, and the cells that it points at. The text makes sense without them. */
export interface Advice {
  readonly text: string;
  readonly markers: readonly Marker[];
}

/** How the player sees the board, and reads. */
export interface Audience {
  readonly rows: readonly string[];
  readonly orientation: Orientation;
  readonly t: Words;
}

/** A longer list is cut short; the board shows all of it. */
const MOST_NAMED = 3;

export function explainDeduction(deduction: Deduction, audience: Audience): Advice {
  const { numbers, safe, mines, knownMines } = deduction;
  const t = audience.t.coach;
  const unflagged = knownMines.filter((cell) => symbolAt(audience.rows, cell) !== 'F');
  const sentences = [
    unflagged.length > 0 && t.knownMines(listPlaces(unflagged, audience)),
    argumentOf(deduction, audience),
    safe.length > 0 && t.safe(listPlaces(safe, audience)),
    mines.length > 0 && t.mines(listPlaces(mines, audience)),
    safe.some((cell) => symbolAt(audience.rows, cell) === 'F') && t.wrongFlag,
  ];
  return {
    text: sentences.filter(Boolean).join(' '),
    markers: [
      ...mark(safe, 'safe'),
      ...mark([...mines, ...unflagged], 'danger'),
      ...mark(numbers, 'clue'),
    ],
  };
}

function argumentOf({ kind, numbers, safe }: Deduction, audience: Audience): string {
  const t = audience.t.coach;
  const [first = '', second = ''] = numbers.map((cell) =>
    t.number(symbolAt(audience.rows, cell), placeOf(cell, audience)),
  );
  switch (kind) {
    case 'single':
      return safe.length > 0 ? t.satisfied(first) : t.needsAll(first);
    case 'subset':
      return safe.length > 0 ? t.subsetSafe(first, second) : t.subsetMines(first, second);
    case 'overlap':
      return t.overlap(first, second);
    case 'group':
      return t.group(numbers.length);
    case 'mine-count':
      return t.mineCount;
  }
}

/** For a position in which nothing can be deduced. */
export function suggestGuess(analysis: Output<'analyze'>, audience: Audience): Advice {
  const { best, probabilities, exact } = analysis;
  const t = audience.t.coach;
  if (!best) return { text: t.nothingCertain, markers: [] };
  const percent = percentOf(probabilities[best.y]?.[best.x] ?? 0);
  const sentences = [t.nothingCertain, t.bestGuess(placeOf(best, audience), percent)];
  return {
    text: [...sentences, ...(exact ? [] : [t.estimate])].join(' '),
    markers: mark([best], 'clue'),
  };
}

/** Whether a guess was forced, what it risked, and where a safe cell lay. */
export function reviewGuess(guess: Guess, audience: Audience): Advice {
  const { x, y, risk, lowestRisk, safe, exact } = guess;
  const t = audience.t.coach;
  const place = placeOf({ x, y }, audience);
  const riskier = percentOf(risk) > percentOf(lowestRisk);
  const sentences = [
    risk === 1 ? t.certainMine(place) : t.risked(place, percentOf(risk)),
    safe ? t.notForced(placeOf(safe, audience)) : t.forced,
    !safe && (riskier ? t.saferGuess(percentOf(lowestRisk)) : t.noSaferGuess),
    !exact && t.estimate,
  ];
  // A frame would only hide the mine that went off.
  const risky = symbolAt(audience.rows, guess) === 'X' ? [] : [{ x, y }];
  return {
    text: sentences.filter(Boolean).join(' '),
    markers: [...mark(risky, 'danger'), ...mark(safe ? [safe] : [], 'safe')],
  };
}

/** What goes with the board: any advice, and a warning if the odds on it are only estimates. */
export function captionOf(
  advice: Advice | undefined,
  odds: Output<'analyze'> | undefined,
  t: Words,
): string {
  return [advice?.text, odds?.exact === false && t.coach.oddsEstimated].filter(Boolean).join(' ');
}

function mark(cells: readonly Cell[], highlight: Highlight): Marker[] {
  return cells.map((cell) => ({ cell, highlight }));
}

function placeOf(cell: Cell, { orientation, t }: Audience): string {
  return t.cell.place(orientation.placeOf(cell));
}

function listPlaces(cells: readonly Cell[], audience: Audience): string {
  const named = cells.slice(0, MOST_NAMED).map((cell) => placeOf(cell, audience));
  const rest = cells.length - named.length;
  return rest > 0 ? audience.t.coach.andMore(named.join('; '), rest) : named.join('; ');
}
