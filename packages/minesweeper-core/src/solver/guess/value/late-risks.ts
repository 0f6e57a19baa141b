// The features that say what risks a position stores up for later: pairs and squares of cells
// that may end as a 50/50, and regions that few other cells could ever tell about.

import { CellState, type Grid } from '../../grid.ts';
import {
  ALL_AROUND,
  clearLowestBit,
  lowestBit,
  maskOf,
  placeAt,
  sizeOf,
} from '../../neighbours.ts';
import { isDead } from '../dead-cells.ts';
import { INTERIOR, type Survey } from './survey.ts';

export function lateRiskFeatures(survey: Survey, features: number[]): void {
  fiftyFiftyFeatures(survey, features);
  regionFeatures(survey, features);
}

const RIGHT = maskOf(placeAt(1, 0));
const BELOW = maskOf(placeAt(0, 1));
const SQUARE = RIGHT | BELOW | maskOf(placeAt(1, 1));

function fiftyFiftyFeatures(survey: Survey, features: number[]): void {
  const { grid, chances, groupOf } = survey;
  const { unknownAround, stride } = grid;
  // Pairs with one mine, by how many undecided cells could tell which of the two it is.
  const pairsByObservers = [0, 0, 0, 0, 0];
  let frontierPairs = 0;
  let interiorPairs = 0;
  let likeliest = 0;
  let frontierSquares = 0;
  let otherSquares = 0;
  for (const cell of survey.frontier.concat(survey.rim)) {
    for (let isRow = 0; isRow < 2; isRow++) {
      const along = isRow ? 1 : stride;
      const across = isRow ? stride : 1;
      const isPair = (unknownAround[cell] & (isRow ? RIGHT : BELOW)) !== 0;
      if (!isPair || groupOf[cell + along] !== groupOf[cell]) continue;
      const before = cell - along;
      const after = cell + 2 * along;
      const unseen = lineHidden(survey, before, across) * lineHidden(survey, after, across);
      if (unseen === 0) continue;
      const oneMine = chanceOfOneMine(survey, cell);
      likeliest = Math.max(likeliest, oneMine * unseen);
      if (groupOf[cell] === INTERIOR) {
        interiorPairs += oneMine * unseen;
      } else {
        const observers = unknownInLine(grid, before, across) + unknownInLine(grid, after, across);
        frontierPairs += oneMine * unseen;
        pairsByObservers[Math.min(observers, 4)] += oneMine;
      }
    }

    if ((unknownAround[cell] & SQUARE) !== SQUARE) continue;
    const below = cell + stride;
    const unseen =
      chances[cell - stride - 1] *
      chances[cell - stride + 2] *
      chances[below + stride - 1] *
      chances[below + stride + 2];
    const diagonal = Math.min(
      chances[cell] * chances[below + 1],
      chances[cell + 1] * chances[below],
    );
    const isOnFrontier =
      Math.min(groupOf[cell], groupOf[cell + 1], groupOf[below], groupOf[below + 1]) !== INTERIOR;
    if (isOnFrontier) frontierSquares += unseen * Math.sqrt(diagonal);
    else otherSquares += unseen * diagonal;
  }
  features.push(frontierPairs, interiorPairs, likeliest, frontierSquares, otherSquares);
  for (const pairs of pairsByObservers) features.push(pairs);
}

/** The chance that none of three cells in a line will ever show a number. */
function lineHidden({ chances }: Survey, middle: number, step: number): number {
  return chances[middle - step] * chances[middle] * chances[middle + step];
}

function unknownInLine({ known }: Grid, middle: number, step: number): number {
  let count = 0;
  for (let cell = middle - step; cell <= middle + step; cell += step) {
    if (known[cell] === CellState.Unknown) count++;
  }
  return count;
}

/** For two cells of one group. It is exact if a clue allows them only one mine, or one safe cell. */
function chanceOfOneMine({ grid, chances, groupOf }: Survey, cell: number): number {
  const chance = chances[cell];
  if (groupOf[cell] !== INTERIOR) {
    for (let rest = ALL_AROUND; rest !== 0; rest = clearLowestBit(rest)) {
      const clue = cell + grid.steps[lowestBit(rest)];
      if (grid.known[clue] !== CellState.Open) continue;
      if (grid.need[clue] === 1) return 2 * chance;
      if (grid.need[clue] === sizeOf(grid.unknownAround[clue]) - 1) return 2 * (1 - chance);
    }
  }
  return 2.4 * chance * (1 - chance);
}

const MANY_EXITS = 7;

/** An exit is an unknown cell that lies next to a region and is no part of it. */
function regionFeatures(survey: Survey, features: number[]): void {
  const { grid, chances, regionOf, frontier } = survey;
  const { known, steps } = grid;
  const regionsByExits = [0, 0, 0, 0];
  const risksByExits = [0, 0, 0, 0];
  let sealedRisk = 0;
  let sealedDoubt = 0;
  let deadCells = 0;
  let deadDoubt = 0;
  let watchedRegions = 0;
  for (let index = 0; index < frontier.length; ) {
    const region = regionOf[frontier[index]];
    const exits: number[] = [];
    let isWatched = false;
    let sealed = 1;
    let risk = 0.5;
    let doubt = 0;
    for (; index < frontier.length && regionOf[frontier[index]] === region; index++) {
      const cell = frontier[index];
      const cellDoubt = Math.min(chances[cell], 1 - chances[cell]);
      doubt += cellDoubt;
      if (survey.interiorAround(cell) === 0 && isDead(grid, cell)) {
        deadCells++;
        deadDoubt += cellDoubt;
      } else {
        risk = Math.min(risk, chances[cell]);
      }
      for (let rest = ALL_AROUND; rest !== 0; rest = clearLowestBit(rest)) {
        const other = cell + steps[lowestBit(rest)];
        if (known[other] === CellState.Safe) isWatched = true;
        if (known[other] !== CellState.Unknown || regionOf[other] === region) continue;
        if (exits.length >= MANY_EXITS || exits.includes(other)) continue;
        exits.push(other);
        sealed *= chances[other];
      }
    }
    if (isWatched) {
      watchedRegions++;
      continue;
    }
    const bucket = Math.ceil(exits.length / 3);
    regionsByExits[bucket]++;
    risksByExits[bucket] += risk;
    sealedRisk += sealed * risk;
    sealedDoubt += sealed * Math.log1p(doubt);
  }
  features.push(sealedRisk, sealedDoubt, deadCells, deadDoubt, watchedRegions);
  for (const count of regionsByExits) features.push(count);
  for (const risk of risksByExits) features.push(risk);
}
