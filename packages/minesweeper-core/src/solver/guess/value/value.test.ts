import { createRng } from '@games/kernel';
import { expect, test } from 'vitest';
import { analyze } from '../../analyze.ts';
import { scatter } from '../../boards.fixture.ts';
import { Budget } from '../../budget.ts';
import { countPosition } from '../../count-position.ts';
import { rankGuesses } from '../ranking.ts';
import { moveOn, WhatIf } from '../what-if.ts';
import { featuresOf } from './features.ts';
import { Network } from './network.ts';
import { Survey } from './survey.ts';
import model from './weights.json';

function featuresOfPosition(position) {
  const { solver, boardCount, total } = countPosition(position);
  const survey = new Survey(solver.grid);
  survey.update(
    boardCount,
    solver.probabilityEngine.computeChances(boardCount, total).interiorChance,
  );
  return featuresOf(survey, boardCount, total);
}

const expert = (...top) => ({
  rows: Array.from({ length: 16 }, (_, y) => (top[y] ?? '').padEnd(30, '#')),
  mines: 99,
});

test('every position has one finite feature for each input of the network', () => {
  const rng = createRng('features');
  for (let round = 0; round < 300; round++) {
    const position = scatter(rng, 1 + rng.int(9), 1 + rng.int(9), 0.2, rng.float());
    const features = featuresOfPosition(position);
    expect(features.filter(Number.isFinite), position.rows.join()).toHaveLength(
      model.centres.length,
    );
  }
});

test('the network knows roughly how often expert openings are won', () => {
  const network = new Network(model);
  const afterOne = network.winChance(featuresOfPosition(expert('1')));
  const afterZero = network.winChance(featuresOfPosition(expert('0')));
  expect(afterOne).toBeGreaterThan(0.31);
  expect(afterOne).toBeLessThan(0.37);
  expect(afterZero).toBeGreaterThan(0.45);
  expect(afterZero).toBeLessThan(0.52);
});

test("the network explains most of the variance in endgames' exact chances of being won", () => {
  const network = new Network(model);
  const rng = createRng('endgame values');
  const exact = [];
  const errors = [];
  while (exact.length < 100) {
    const position = scatter(rng, 8, 8, 0.2, 0.8);
    const { winChance, layouts } = rankGuesses(position, { limit: 1, searchBudget: 200_000 });
    if (winChance === null || layouts < 4) continue;
    exact.push(winChance);
    errors.push(network.winChance(featuresOfPosition(position)) - winChance);
  }
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const variance = mean(exact.map((chance) => (chance - mean(exact)) ** 2));
  expect(mean(errors.map((error) => error ** 2))).toBeLessThan(variance / 3);
});

test('a move inside a supposed position has the chances of that position, and is taken back', () => {
  const { solver, boardCount, total } = countPosition(expert('1'));
  const { grid } = solver;
  const whatIf = new WhatIf(solver, boardCount, total, new Budget(1e9));
  const snapshot = () => structuredClone([grid.known, grid.need, grid.clues, grid.decided]);
  const before = snapshot();
  const shown = whatIf.suppose(grid.cellAt(2, 0), 2, (trial) => {
    const { numbers } = moveOn(whatIf, grid.cellAt(1, 1));
    return numbers.map(
      (n) => whatIf.from(trial).suppose(grid.cellAt(1, 1), n, (t) => t.chance) ?? 0,
    );
  });
  const safety = 1 - analyze(expert('1#2')).probabilities[1][1];
  expect(shown.reduce((sum, chance) => sum + chance)).toBeCloseTo(safety, 9);
  expect(snapshot()).toEqual(before);
});

test('the network overrules the look-ahead, but not with too small a budget', () => {
  // With three corners tried, the last is worth less than a guess beside a number.
  const ends = `1${'#'.repeat(28)}1`;
  const position = expert(ends, ...Array(14).fill(''), '1');
  const firstGuess = (searchBudget) => rankGuesses(position, { searchBudget }).guesses[0];
  expect(firstGuess(0)).toMatchObject({ x: 29, y: 15 });
  expect(firstGuess(20_000)).toMatchObject({ x: 29, y: 15 });
  expect(firstGuess(undefined)).not.toMatchObject({ x: 29, y: 15 });
});
