// jStat ships no types.
declare module 'jstat' {
  const jStat: {
    binomial: { cdf(hits: number, tries: number, chance: number): number };
    studentt: { inv(chance: number, degreesOfFreedom: number): number };
  };
  export default jStat;
}
