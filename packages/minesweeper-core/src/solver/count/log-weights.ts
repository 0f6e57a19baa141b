// Arithmetic on counts of layouts. They overflow a float on large boards, so they are passed as
// logarithms or rescaled. Anything possible keeps a weight above zero, so a chance of exactly 0 or
// 1 is always a proof, never a rounding error.

/** The logarithm of no layouts at all. */
export const LOG_ZERO = Number.NEGATIVE_INFINITY;

/** The least weight of something possible. The product of two still fits a float. */
export const MIN_WEIGHT = 1e-140;

const ALMOST_ONE = 1 - Number.EPSILON / 2;
/** A term whose logarithm is this far below the largest does not change a sum. */
const NEGLIGIBLE = -40;

/** The chance of a mine, given the weights for and against. */
export function chanceOf(mine: number, safe: number): number {
  if (mine === 0) return 0;
  return safe === 0 ? 1 : uncertain(mine / (mine + safe));
}

/** Keeps a chance that is not proven away from 0 and 1. */
function uncertain(chance: number): number {
  return Math.min(Math.max(chance, MIN_WEIGHT), ALMOST_ONE);
}

/** Plain weights in the same proportions, the largest being 1. */
export function fromLogs(logs: readonly number[]): number[] {
  let top = LOG_ZERO;
  for (const log of logs) top = Math.max(top, log);
  return logs.map((log) => (log === LOG_ZERO ? 0 : Math.max(Math.exp(log - top), MIN_WEIGHT)));
}

/** The logarithm of the sum of `a[i] × b[offset + direction × i]`, where both exist. */
export function logSumOfProducts(
  a: readonly number[],
  b: readonly number[],
  offset: number,
  direction: 1 | -1,
): number {
  const first = Math.max(0, direction > 0 ? -offset : offset - b.length + 1);
  const end = Math.min(a.length, direction > 0 ? b.length - offset : offset + 1);
  let top = LOG_ZERO;
  for (let i = first; i < end; i++) {
    const term = a[i] + b[offset + direction * i];
    if (term > top) top = term;
  }
  if (top === LOG_ZERO || end - first === 1) return top;
  let sum = 0;
  for (let i = first; i < end; i++) {
    const term = a[i] + b[offset + direction * i] - top;
    if (term > NEGLIGIBLE) sum += Math.exp(term);
  }
  return top + Math.log(sum);
}

/** The logarithm of the number of ways to pick `k` of `n`. */
export function logChoose(n: number, k: number): number {
  return logFactorial(n) - logFactorial(k) - logFactorial(n - k);
}

function logFactorial(n: number): number {
  if (n < 24) {
    let product = 1;
    for (let factor = 2; factor <= n; factor++) product *= factor;
    return Math.log(product);
  }
  // Stirling's series, which is right to twelve places from here on.
  const series = (1 / 12 - (1 / 360 - 1 / (1260 * n * n)) / (n * n)) / n;
  return (n + 0.5) * Math.log(n) - n + 0.5 * Math.log(2 * Math.PI) + series;
}
