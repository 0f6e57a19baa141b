export const MEGABYTE = 2 ** 20;

/** As many as a replay may hold. */
export const MAX_STEPS = 6_000_000;
export const MAX_GAMES = 100_000_000;
export const MAX_FILE_BYTES = 64 * MEGABYTE;
export const MAX_SCENARIO_BYTES = 64 * 1024;
export const MAX_SCENARIO_STEPS = 1_000_000;
/** Of one line in a results file, or of one answer from a program. */
export const MAX_LINE_LENGTH = 16 * MEGABYTE;
