// Reads one cell of a screenshot. The colour of its face names the theme, a lit top and left edge
// means that it is covered, and what is drawn on it gives its number or its flag.

import { type Edges, measureEdges } from './edges.ts';
import { DIMMED_TOLERANCE, MAX_GREY_CHROMA, measureFace } from './face-colour.ts';
import { CLASSIC_FACE, type FaceKind, nearestFace } from './faces.ts';
import { type Ink, matchInk, measureInk } from './glyph.ts';
import { type Box, type Colour, chromaOf, distance, type Picture } from './pixels.ts';

interface Reading {
  /** `#`, `F` or a digit. */
  readonly symbol: string;
  readonly isSure: boolean;
}

export interface CellReading extends Reading {
  /** Whether it has a cell's edges. The frame around a board does not. */
  readonly isCell: boolean;
  /** Its face has the colour of no theme, as with the odds on it. */
  readonly isTinted?: boolean;
  /**
   * For a cell that looks dimmed in the classic theme: its reading if the board is just pale grey.
   */
  readonly ifNotDimmed?: Reading;
}

/** A measure counts from `least` on, and is in doubt between `doubtful` and `clear`. */
interface Threshold {
  readonly doubtful: number;
  readonly least: number;
  readonly clear: number;
}

// All of these are differences of colour, on channels from 0 to 255.
const FACE_TOLERANCE = 22;
const LIT_EDGE: Threshold = { doubtful: 12, least: 18, clear: 24 };
const INK: Threshold = { doubtful: 14, least: 22, clear: 28 };
const FLAG: Threshold = { doubtful: 3, least: 7, clear: 10 };
/** A cursor or a hint's frame is much darker than any edge. */
const FRAME_DARKNESS = 135;
/** A cell that shows its odds on our board is at least this colourful, with an edge this near to white. */
const ODDS = { chroma: 90, edge: 215 };

/** A drawing is in doubt if it fits its best match this badly, or the next best nearly as well. */
const MAX_COST = 2;
const MIN_LEAD = 0.1;

export function readCell(picture: Picture, box: Box, boardGrey: Colour | undefined): CellReading {
  const outer = measureFace(picture, box, 1, boardGrey);
  // A frame hides the outer part of the face.
  const inner = isKnown(outer) ? undefined : measureFace(picture, box, 3, boardGrey);
  const isHidden = !!inner && isKnown(inner);
  const colour = isHidden ? inner : outer;
  const edges = measureEdges(picture, box, colour);
  // One side may be lost to a crop, or to scaling.
  const isCell = edges.count >= 3;
  if (!isKnown(colour)) {
    const showsOdds =
      chromaOf(colour) > ODDS.chroma && Math.min(...colour) + edges.light > ODDS.edge;
    const blurred = !showsOdds && boardGrey && readBlurredDigit(picture, box, boardGrey);
    return { symbol: blurred || '#', isSure: showsOdds, isCell, isTinted: true };
  }

  const face = nearestFace(colour);
  const readAs = (kind: FaceKind): Reading =>
    readFace(kind, colour, edges, measureInk(picture, box, colour));
  if (face.isDimmed) {
    const isSure = !isHidden && distance(colour, face.colour) <= DIMMED_TOLERANCE;
    const ifNotDimmed = chromaOf(colour) <= MAX_GREY_CHROMA ? readAs(CLASSIC_FACE) : undefined;
    return { symbol: '#', isSure, isCell, ifNotDimmed };
  }
  const { symbol, isSure } = readAs(face);
  return { symbol, isSure: isSure && !isHidden, isCell };
}

/** On a small classic cell, scaling can smear a bold digit over the whole face. */
function readBlurredDigit(picture: Picture, box: Box, grey: Colour): string | undefined {
  const ink = measureInk(picture, box, grey);
  const { symbol, cost } = matchInk(ink, grey, CLASSIC_FACE.drawings ?? []);
  return cost < MAX_COST && /\d/.test(symbol) ? symbol : undefined;
}

function readFace(kind: FaceKind, colour: Colour, { light, dark }: Edges, ink: Ink): Reading {
  const { flag, drawings } = kind;
  if (!flag) return readOpen(ink, colour, kind);
  // In the classic look only the edge tells a covered cell from an open one.
  const isCovered = !drawings || light > LIT_EDGE.least;
  const isDoubtful = drawings
    ? isInDoubt(light, LIT_EDGE) || dark > FRAME_DARKNESS
    : light < LIT_EDGE.doubtful;
  const { symbol, isSure } = isCovered ? readCover(ink, colour, flag) : readOpen(ink, colour, kind);
  return { symbol, isSure: isSure && !isDoubtful };
}

/** A question mark is only a covered cell. */
function readCover({ colours }: Ink, face: Colour, flag: Colour): Reading {
  // A flag is yellow or red. No edge, pole or question mark has any of that hue.
  const hueOf = (colour: Colour): number =>
    flag[1] > 128
      ? Math.min(colour[0], colour[1]) - colour[2]
      : colour[0] - Math.max(colour[1], colour[2]);
  const floor = Math.max(hueOf(face), 0);
  const total = colours.reduce((sum, colour) => sum + Math.max(hueOf(colour) - floor, 0), 0);
  const amount = total / colours.length;
  return { symbol: amount > FLAG.least ? 'F' : '#', isSure: !isInDoubt(amount, FLAG) };
}

function readOpen(ink: Ink, colour: Colour, { blank, drawings = [] }: FaceKind): Reading {
  const isClear = !isInDoubt(ink.amount, INK);
  if (ink.amount < INK.least) return { symbol: blank ?? '#', isSure: isClear && !!blank };
  const { symbol, cost, lead } = matchInk(ink, colour, drawings);
  return { symbol, isSure: isClear && cost < MAX_COST && lead > MIN_LEAD };
}

function isKnown(colour: Colour): boolean {
  return distance(nearestFace(colour).colour, colour) <= FACE_TOLERANCE;
}

function isInDoubt(value: number, { doubtful, clear }: Threshold): boolean {
  return value > doubtful && value < clear;
}
