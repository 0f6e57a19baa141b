// docs/cli.md states each of these. Those of single flags stand with the flags.

const KILOBYTE = 2 ** 10;
const MEGABYTE = 2 ** 20;

/** As many as a replay may hold. */
export const MAX_STEPS = 6_000_000;
export const MAX_GAMES = 100_000_000;
/** Of a replay, or of a bot's module. */
export const MAX_FILE_BYTES = 64 * MEGABYTE;
export const MAX_MAP_BYTES = 64 * KILOBYTE;
export const MAX_SCENARIO_BYTES = 64 * KILOBYTE;
export const MAX_SCENARIO_STEPS = 1_000_000;
/** Of the keys that are piped to `games play`. */
export const MAX_KEYS_BYTES = MEGABYTE;
/** Of one line in a results file, or of one answer from a program. The largest layout fits. */
export const MAX_LINE_LENGTH = 8 * MEGABYTE;
