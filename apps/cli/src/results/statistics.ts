export type Interval = [low: number, high: number];

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
const Z = 1.959963984540054;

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

/** The games that one side won and the other did not, and the seats that it had to win them. */
export interface Side {
  wins: number;
  seats: number;
}

export interface PairedDifference {
  /** The first side's win rate less the second's, for one seat of each. */
  difference: number;
  ci95: Interval;
  /** The chance of a gap this large between two sides that are equally strong. */
  pValue: number;
  significant: boolean;
}

/** With a seat each, this is McNemar's exact test and Agresti and Min's interval. */
export function pairedDifference(a: Side, b: Side, games: number): PairedDifference {
  // Half a game more of each kind keeps the interval honest when few games tell the sides apart.
  const padded = games + 2;
  const [shareA, shareB] = [(a.wins + 0.5) / padded, (b.wins + 0.5) / padded];
  const mean = shareA / a.seats - shareB / b.seats;
  const variance = shareA / a.seats ** 2 + shareB / b.seats ** 2 - mean ** 2;
  const margin = Z * Math.sqrt(variance / padded);
  const pValue = binomialTest(a.wins, a.wins + b.wins, a.seats / (a.seats + b.seats));
  return {
    difference: (a.wins / a.seats - b.wins / b.seats) / games,
    ci95: [Math.max(mean - margin, -1 / b.seats), Math.min(mean + margin, 1 / a.seats)],
    pValue,
    significant: pValue < 0.05,
  };
}

/** Twice the smaller tail of the binomial distribution at `hits`. */
export function binomialTest(hits: number, tries: number, chance: number): number {
  const odds = chance / (1 - chance);
  const likeliest = Math.floor((tries + 1) * chance);
  let total = 0;
  let atMost = 0;
  let atLeast = 0;
  const add = (value: number, weight: number): void => {
    total += weight;
    if (value <= hits) atMost += weight;
    if (value >= hits) atLeast += weight;
  };
  // Weights relative to the likeliest count need no factorials, and soon become too small to tell.
  const negligible = 1e-300;
  for (let value = likeliest, weight = 1; weight > negligible; value++) {
    add(value, weight);
    weight *= (odds * (tries - value)) / (value + 1);
  }
  for (let value = likeliest, weight = 1; value > 0 && weight > negligible; value--) {
    weight *= value / (odds * (tries - value + 1));
    add(value - 1, weight);
  }
  return Math.min(1, (2 * Math.min(atMost, atLeast)) / total);
}
