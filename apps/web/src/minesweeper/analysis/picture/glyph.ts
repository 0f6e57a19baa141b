// Recognises the digit, flag or mine on a cell, by nearest-neighbour matching. The "face" is the
// cell's background, and "ink" is whatever differs from it. The result is the symbol whose ink is
// closest in colour and in shape. Blur mixes ink with the face, so a colour is compared as a
// direction away from the face's own.

import { type Glyph, glyphsOf } from '../../scene/glyphs.ts';
import { type Box, type Colour, distance, dot, meanColour, minus, type Picture } from './pixels.ts';

/** A template to match, and the symbol of a position that it stands for. */
export interface Candidate {
  readonly symbol: string;
  readonly ink: Colour;
  readonly shapes: readonly Shape[];
}

export interface Ink {
  /** How far the middle of the face is from its own colour, on average. */
  readonly amount: number;
  /** The same for its strongest spot. */
  readonly peak: number;
  readonly direction: Colour;
  readonly colours: readonly Colour[];
  readonly points: readonly Point[];
}

type Point = readonly [x: number, y: number, weight: number];
/** A coarse picture of some ink, centred and scaled by its moments, with mean 0 and length 1. */
type Shape = readonly number[];

const SAMPLES = 20;
/** The share of a cell, at each side, that may hold its edge. */
const MARGIN = 0.16;
const SHAPE_SIDE = 8;
/** A shape reaches this many standard deviations from its centre. */
const SHAPE_REACH = 2;

/**
 * Weights of the matching cost, chosen so that a wrong colour, strength or shape each adds about 1.
 */
const RADIANS_PER_COST = 0.25;
const SHAPE_COST = 2;
const TOO_STRONG_COST = 2;
const TOO_FAINT_COST = 0.5;

/** The classic mine, which is rounder than ours. */
const DISC: Glyph = ['.###.', '#####', '#####', '#####', '.###.'];

export function shapesOf(symbol: string): Shape[] {
  return [...glyphsOf(symbol), ...(symbol === '*' ? [DISC] : [])].map((glyph) => {
    const quarters = [0.25, 0.75].flatMap((dy) => [0.25, 0.75].map((dx) => [dx, dy] as const));
    const points = glyph.flatMap((row, y) =>
      Array.from(row.matchAll(/[#+]/g)).flatMap(({ index }) =>
        quarters.map(([dx, dy]): Point => [index + dx, y + dy, 1]),
      ),
    );
    return toShape(points);
  });
}

export function measureInk(picture: Picture, box: Box, face: Colour): Ink {
  const width = (box.width * (1 - 2 * MARGIN)) / SAMPLES;
  const height = (box.height * (1 - 2 * MARGIN)) / SAMPLES;
  const colours: Colour[] = [];
  const points: Point[] = [];
  let [red, green, blue, amount, peak] = [0, 0, 0, 0, 0];
  for (let row = 0; row < SAMPLES; row++) {
    for (let column = 0; column < SAMPLES; column++) {
      const x = box.x + box.width * MARGIN + column * width;
      const y = box.y + box.height * MARGIN + row * height;
      const colour = meanColour(picture, x, y, width, height);
      const strength = distance(colour, face);
      colours.push(colour);
      points.push([column, row, strength]);
      red += (colour[0] - face[0]) * strength;
      green += (colour[1] - face[1]) * strength;
      blue += (colour[2] - face[2]) * strength;
      peak = Math.max(peak, strength);
      // The outer samples may have caught some of the cell's edge.
      const isInner = Math.min(row, column) >= 2 && Math.max(row, column) < SAMPLES - 2;
      if (isInner) amount += strength / (SAMPLES - 4) ** 2;
    }
  }
  return { amount, peak, direction: [red, green, blue], colours, points };
}

/** The best candidate, its matching cost, and its lead over the best one with another symbol. */
export function matchInk(
  ink: Ink,
  face: Colour,
  candidates: readonly Candidate[],
): { symbol: string; cost: number; lead: number } {
  const shape = toShape(ink.points.filter(([, , weight]) => weight > 0.3 * ink.peak));
  const scored = candidates.map(({ symbol, ink: colour, shapes }) => {
    const expected = minus(colour, face);
    const cosine =
      dot(ink.direction, expected) /
      Math.sqrt(dot(ink.direction, ink.direction) * dot(expected, expected));
    const excess = Math.log(ink.peak / distance(colour, face));
    const likeness = Math.max(...shapes.map((other) => correlate(shape, other)));
    const cost =
      Math.acos(Math.min(cosine, 1)) / RADIANS_PER_COST +
      Math.max(excess * TOO_STRONG_COST, -excess * TOO_FAINT_COST) +
      (1 - likeness) * SHAPE_COST;
    return { symbol, cost };
  });
  const [best = { symbol: '#', cost: Infinity }] = scored.sort((a, b) => a.cost - b.cost);
  const rival = scored.find(({ symbol }) => symbol !== best.symbol);
  return { ...best, lead: (rival?.cost ?? Infinity) - best.cost };
}

function toShape(points: readonly Point[]): Shape {
  const [across, down] = [createBinMapping(points, 0), createBinMapping(points, 1)];
  const bins = Array<number>(SHAPE_SIDE ** 2).fill(0);
  for (const [x, y, weight] of points) {
    const [u, v] = [across(x), down(y)];
    for (const row of [Math.floor(v), Math.floor(v) + 1]) {
      for (const column of [Math.floor(u), Math.floor(u) + 1]) {
        if (Math.min(row, column) < 0 || Math.max(row, column) >= SHAPE_SIDE) continue;
        const share = (1 - Math.abs(u - column)) * (1 - Math.abs(v - row));
        bins[row * SHAPE_SIDE + column] = (bins[row * SHAPE_SIDE + column] ?? 0) + weight * share;
      }
    }
  }
  const mean = bins.reduce((sum, bin) => sum + bin) / bins.length;
  const centred = bins.map((bin) => bin - mean);
  const length = Math.hypot(...centred) || 1;
  return centred.map((bin) => bin / length);
}

/** Returns a function from a coordinate on this axis to a fractional bin index of a shape. */
function createBinMapping(points: readonly Point[], axis: 0 | 1): (position: number) => number {
  let [total, sum, squares] = [0, 0, 0];
  for (const point of points) {
    total += point[2];
    sum += point[2] * point[axis];
    squares += point[2] * point[axis] ** 2;
  }
  const centre = sum / total;
  const spread = Math.sqrt(Math.max(squares / total - centre ** 2, 0.25));
  return (position) => (((position - centre) / (spread * SHAPE_REACH) + 1) * (SHAPE_SIDE - 1)) / 2;
}

function correlate(a: Shape, b: Shape): number {
  return a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0);
}
