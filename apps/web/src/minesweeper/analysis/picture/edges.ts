// Measures the four edges of a cell in a picture, from the lines of pixels that run along each.

import { type Box, type Colour, meanColour, type Picture } from './pixels.ts';

export interface Edges {
  /** How many sides have a straight edge along them. */
  readonly count: number;
  /** How much lighter than the face both the top and the left edge are. */
  readonly light: number;
  /** How much darker than the face all four are. */
  readonly dark: number;
}

/** A line of pixels, as the colours of its thirds. Text changes along a line, and an edge does not. */
type Line = readonly Colour[];

/** How far to look on either side of a cell's boundary, as a share of the cell. */
const DEPTH = 0.14;
/** Where the thirds begin, as a share of the side. They keep clear of the corners. */
const THIRDS = [0.2, 0.4, 0.6];
const THIRD = 0.2;
/** The least step in brightness between two lines that makes an edge. */
const MIN_STEP = 8;
/** How much darker than the face a grid line or a shadow is, at least. */
const DARK_LINE = 20;

export function measureEdges(picture: Picture, { x, y, width, height }: Box, face: Colour): Edges {
  const rows = (boundary: number): Line[] =>
    pixelsAround(boundary, height).map((row) =>
      THIRDS.map((share) => meanColour(picture, x + share * width, row, THIRD * width, 1)),
    );
  const columns = (boundary: number): Line[] =>
    pixelsAround(boundary, width).map((column) =>
      THIRDS.map((share) => meanColour(picture, column, y + share * height, 1, THIRD * height)),
    );
  const sides = [rows(y), columns(x), rows(y + height), columns(x + width)];
  // White has more of every channel, so this holds on a coloured face too.
  const levelOf = (line: Line): number => mean(line.map(weakest)) - weakest(face);
  const isDark = (line: Line): boolean =>
    line.every((third) => weakest(third) < weakest(face) - DARK_LINE);
  // What lies beyond a dark line is the neighbour's face, which may well be lighter.
  const ownLines = (side: Line[]): Line[] => side.slice(side.map(isDark).lastIndexOf(true) + 1);
  return {
    count: sides.filter(hasStep).length,
    light: Math.min(
      ...sides.slice(0, 2).map((side) => Math.max(0, ...ownLines(side).map(levelOf))),
    ),
    dark: Math.min(...sides.map((side) => -Math.min(...side.map(levelOf)))),
  };
}

function pixelsAround(boundary: number, size: number): number[] {
  const reach = Math.max(DEPTH * size, 1.5);
  const pixels: number[] = [];
  for (let pixel = Math.round(boundary - reach); pixel < Math.round(boundary + reach); pixel++)
    pixels.push(pixel);
  return pixels;
}

/** Whether one line is brighter than another all along. */
function hasStep(side: readonly Line[]): boolean {
  const lines = side.map((line) => line.map(mean));
  return lines.some((a) =>
    lines.some((b) => a.every((level, third) => level - (b[third] ?? 0) > MIN_STEP)),
  );
}

function weakest(colour: Colour): number {
  return Math.min(colour[0], colour[1], colour[2]);
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}
