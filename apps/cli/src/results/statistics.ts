export type Interval = [low: number, high: number];

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
export const Z = 1.959963984540054;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Wilson's 95% interval for a rate, which stays sound near 0 and 1. */
export function rateInterval(hits: number, tries: number): Interval {
  if (tries === 0) return [0, 1];
  const centre = (hits + Z ** 2 / 2) / (tries + Z ** 2);
  const margin = (Z * Math.sqrt((hits * (tries - hits)) / tries + Z ** 2 / 4)) / (tries + Z ** 2);
  return [hits === 0 ? 0 : centre - margin, hits === tries ? 1 : centre + margin];
}
