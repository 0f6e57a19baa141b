// The numerical libraries. Both are large CommonJS files, which `import` would first scan for their
// exports. That takes ten times as long as loading them.

import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** jStat ships no types. */
export const jStat: {
  binomial: { cdf(hits: number, tries: number, chance: number): number };
  studentt: { inv(chance: number, degreesOfFreedom: number): number };
} = require('jstat');

export const { CholeskyDecomposition, Matrix }: typeof import('ml-matrix') = require('ml-matrix');
export type CholeskyDecomposition = import('ml-matrix').CholeskyDecomposition;
export type Matrix = import('ml-matrix').Matrix;
