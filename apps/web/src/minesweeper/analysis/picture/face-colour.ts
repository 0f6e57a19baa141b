// Measures the colour of a cell's face, as the median of the pixels between its edge and its
// drawing. A bold digit can take most of those, so any good share of the classic grey decides.

import { nearestFace } from './faces.ts';
import {
  type Box,
  type Colour,
  chromaOf,
  distance,
  meanColour,
  medianColour,
  type Picture,
} from './pixels.ts';

export const MAX_GREY_CHROMA = 12;
/** Dimmed colours are dull, so a blur of others can come near one. */
export const DIMMED_TOLERANCE = 10;

/** From under the default theme's covered cells to over the lightest classic board. */
const GREY = { darkest: 168, classicFrom: 181, lightest: 210 };
const MIN_GREY_SHARE = 0.2;
/** Once the board's own grey is known, less of it is enough. */
const BOARD_GREY = { tolerance: 35, share: 0.08 };

/** The grey of a board in the classic look, given a cell of it whose face is mostly bare. */
export function findBoardGrey(picture: Picture, box: Box): Colour | undefined {
  const colour = measureFace(picture, box, 1);
  if (!isGrey(colour)) return undefined;
  if (colour[1] >= GREY.classicFrom) return colour;
  // Blurred grid lines darken a small face, so the cells around it get a say.
  const steps = [-3, -2, -1, 0, 1, 2, 3];
  const around = steps.flatMap((down) =>
    steps.map((across) => {
      const near = { ...box, x: box.x + across * box.width, y: box.y + down * box.height };
      return measureFace(picture, near, 3);
    }),
  );
  const typical = medianColour(around.filter(isGrey));
  return typical[1] >= GREY.classicFrom ? typical : undefined;
}

/** It samples the rings of a 16×16 grid on the cell, from `firstRing` to the fourth. */
export function measureFace(
  picture: Picture,
  box: Box,
  firstRing: number,
  boardGrey?: Colour,
): Colour {
  const [width, height] = [box.width / 16, box.height / 16];
  const samples: Colour[] = [];
  for (let row = firstRing; row < 16 - firstRing; row++) {
    for (let column = firstRing; column < 16 - firstRing; column++) {
      if (Math.min(row, column, 15 - row, 15 - column) > 3) continue;
      samples.push(
        meanColour(picture, box.x + column * width, box.y + row * height, width, height),
      );
    }
  }
  const colour = medianColour(samples);
  const face = nearestFace(colour);
  const isDimmed = face.isDimmed && distance(face.colour, colour) <= DIMMED_TOLERANCE;
  if (isDimmed && (!boardGrey || colour[1] > GREY.lightest)) return colour;
  if (boardGrey) {
    const near = samples.filter((sample) => distance(sample, boardGrey) <= BOARD_GREY.tolerance);
    return near.length >= BOARD_GREY.share * samples.length ? boardGrey : colour;
  }
  const greys = samples.filter(isGrey);
  return greys.length >= MIN_GREY_SHARE * samples.length ? medianColour(greys) : colour;
}

function isGrey(colour: Colour): boolean {
  return (
    colour[1] >= GREY.darkest && colour[1] <= GREY.lightest && chromaOf(colour) <= MAX_GREY_CHROMA
  );
}
