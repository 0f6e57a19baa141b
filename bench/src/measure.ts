/** Milliseconds of processor time that `work` takes. Unlike the clock, it ignores other load. */
export function cpuMs(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The median processor time of `work` over some rounds, after one round to warm up. */
export function medianCpuMs(work: () => void, rounds = 5): number {
  work();
  return percentile(
    Array.from({ length: rounds }, () => cpuMs(work)),
    50,
  );
}

export function percentile(values: readonly number[], percent: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil((sorted.length * percent) / 100) - 1)] ?? Number.NaN;
}

/** The most memory that this process has held, in megabytes. */
export function peakMemoryMb(): number {
  return process.resourceUsage().maxRSS / 1024;
}

const threeDigits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** Prints one figure. */
export function report(what: string, value: number | string, unit = ''): void {
  const figure = typeof value === 'number' ? threeDigits.format(value) : value;
  console.log(`  ${what.padEnd(68)} ${figure.padStart(12)} ${unit}`.trimEnd());
}
