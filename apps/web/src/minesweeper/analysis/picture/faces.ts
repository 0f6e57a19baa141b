// The background colours ("faces") that a cell can have in each theme, and which contents each one
// allows. Our classic theme has the colours of Windows.

import { THEMES, type Theme } from '../../scene/themes.ts';
import { type Candidate, shapesOf } from './glyph.ts';
import { type Colour, distance, parseColour } from './pixels.ts';

export interface FaceKind {
  /** If cells with this face can be covered: the colour of their flags. */
  readonly flag?: Colour;
  /** If they can be open: the symbol of an empty one, and the templates to match in any other. */
  readonly blank?: string;
  readonly drawings?: readonly Candidate[];
  /** After a game, the numbers of cells that were never opened are shown dimmed. */
  readonly isDimmed?: boolean;
}

interface Face extends FaceKind {
  readonly colour: Colour;
}

const NUMBERS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
/** Other programs' greys, which run from darker than the default theme's to lighter than Windows'. */
const GREYS = ['#b8b8b8', '#c0c0c0', '#cccccc'];
/** The classic wrong flag is a mine under a red cross. */
const CROSSED_MINE = '#580000';
/** As in JSMinesweeper. */
const PURPLE_SEVEN = '#800080';

const drawing = (glyph: string, symbol: string, ink: string): Candidate => ({
  symbol,
  ink: parseColour(ink),
  shapes: shapesOf(glyph),
});

/** What a finished game shows of its mines. To the player they were covered. */
function minesOf({ ink, flag }: Theme): Candidate[] {
  return [drawing('*', '#', ink), drawing('!', 'F', flag)];
}

function digitsOf({ digits }: Theme, numbers: readonly number[]): Candidate[] {
  return numbers.filter(Boolean).map((n) => drawing(`${n}`, `${n}`, digits[n] ?? ''));
}

function facesOf(theme: Theme): Face[] {
  const tints = [...new Set([theme.board, ...theme.tints])];
  const open = tints.map((tint): Face => {
    const numbers = NUMBERS.filter((number) => theme.tints[number] === tint);
    return {
      colour: parseColour(tint),
      blank: numbers.includes(0) ? '0' : undefined,
      drawings: [...digitsOf(theme, numbers), ...(tint === theme.board ? minesOf(theme) : [])],
    };
  });
  return [
    ...open,
    ...[...new Set(theme.tints)].map((tint) => ({
      colour: parseColour(theme.veil, parseColour(tint)),
      isDimmed: true,
    })),
    { colour: parseColour(theme.cover), flag: parseColour(theme.flag) },
    {
      colour: parseColour(theme.blast),
      drawings: [drawing('X', '#', theme.ink), drawing('*', '#', theme.ink)],
    },
  ];
}

const { classic } = THEMES;

export const CLASSIC_FACE: FaceKind = {
  flag: parseColour(classic.flag),
  blank: '0',
  drawings: [
    ...digitsOf(classic, NUMBERS),
    ...minesOf(classic),
    drawing('*', 'F', CROSSED_MINE),
    drawing('7', '7', PURPLE_SEVEN),
  ],
};

const FACES: readonly Face[] = [
  // First, so that they win the tie with the classic theme's own.
  ...GREYS.map((grey) => ({ colour: parseColour(grey), ...CLASSIC_FACE })),
  ...Object.values(THEMES).flatMap(facesOf),
];

export function nearestFace(colour: Colour): Face {
  return FACES.reduce((best, face) =>
    distance(face.colour, colour) < distance(best.colour, colour) ? face : best,
  );
}
