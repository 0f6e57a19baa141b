// Describes a counted position by a fixed list of numbers, which the value network takes as input.
// Any change to them needs new weights: see training/README.md.

import type { BoardCount, TotalCount } from '../../count/probability-engine.ts';
import { sizeOf } from '../../neighbours.ts';
import { lateRiskFeatures } from './late-risks.ts';
import { progressFeatures } from './progress.ts';
import type { Survey } from './survey.ts';

export function featuresOf(survey: Survey, boardCount: BoardCount, total: TotalCount): number[] {
  const features: number[] = [];
  sizeFeatures(survey, boardCount, total, features);
  shapeFeatures(survey, features);
  progressFeatures(survey, features);
  lateRiskFeatures(survey, features);
  return features;
}

/** How much is left to clear, and how thick with mines it is. */
function sizeFeatures(
  { grid, frontier, interiorChance }: Survey,
  boardCount: BoardCount,
  { logLayouts }: TotalCount,
  features: number[],
): void {
  const { unknownCount, minesLeft, decided } = grid;
  const interior = unknownCount - frontier.length;
  const density = interior > 0 ? interiorChance : 0;
  const entropy = Math.max(0, logLayouts);
  features.push(unknownCount, Math.log1p(unknownCount), Math.log1p(minesLeft), Math.log1p(decided));
  features.push(minesLeft / (1 + unknownCount), density, density * Math.log1p(interior));
  features.push(density ** 3 * interior, Math.log1p(interior), 1 / (1 + interior));
  features.push(1 / (1 + density * interior), Math.log1p(frontier.length));
  features.push(entropy, Math.log1p(entropy), Math.exp(-entropy), boardCount.regions.length);
}

/** How many steps the chance of a mine is counted in, from 0 to 1. */
const CHANCE_STEPS = 6;

/** Histograms of the frontier and of the interior's rim. */
function shapeFeatures(survey: Survey, features: number[]): void {
  const { grid, chances } = survey;
  // Frontier cells, by their neighbours in the interior (none, a few, many) and by their chance.
  const frontier = new Array<number>(3 * (CHANCE_STEPS + 1)).fill(0);
  for (const cell of survey.frontier) {
    const row = Math.min(2, Math.ceil(survey.interiorAround(cell) / 2));
    // A cell is shared between the two nearest steps, so that the counts change smoothly.
    const position = chances[cell] * CHANCE_STEPS;
    const step = Math.min(Math.floor(position), CHANCE_STEPS - 1);
    frontier[row * (CHANCE_STEPS + 1) + step] += step + 1 - position;
    frontier[row * (CHANCE_STEPS + 1) + step + 1] += position - step;
  }
  // Rim cells, by their unknown neighbours: up to 2, then 3, 4, 5, 6 or 7, and 8.
  const rim = [0, 0, 0, 0, 0, 0];
  let untouchedCorners = 0;
  for (const cell of survey.rim) {
    const neighbours = sizeOf(grid.unknownAround[cell]);
    rim[Math.max(0, neighbours - (neighbours < 7 ? 2 : 3))]++;
    if (neighbours === 3 && survey.frontierAround[cell] === 0) untouchedCorners++;
  }
  for (const count of frontier) features.push(count);
  for (const count of rim) features.push(count);
  features.push(untouchedCorners);
}
