// Limits on input, all listed in docs/reference/cli.md. A limit of one flag stands with that flag.

const KILOBYTE = 2 ** 10;
const MEGABYTE = 2 ** 20;

/** As many as a replay may hold. */
export const MAX_STEPS = 6_000_000;
export const MAX_GAMES = 100_000_000;
/** Of a tournament. The work of rating them grows with the cube of their number. */
export const MAX_ENTRIES = 500;
/** Every pairing of the most entries fits, and so does the header that lists them. */
export const MAX_PAIRINGS = 125_000;
/** A lead of this much means winning all but one game in 100,000. */
export const MAX_SPRT_ELO = 2000;
/** Of the file that keeps what one entry prints. */
export const MAX_LOG_BYTES = 10 * MEGABYTE;
/** What the web app opens: the text in a link, and the link's own length. */
export const MAX_LINK_BYTES = 8 * MEGABYTE;
export const MAX_LINK_LENGTH = 1_000_000;
/** Of a replay, or of a bot's module. */
export const MAX_FILE_BYTES = 64 * MEGABYTE;
export const MAX_MAP_BYTES = 64 * KILOBYTE;
export const MAX_SCENARIO_BYTES = 64 * KILOBYTE;
export const MAX_SCENARIO_STEPS = 1_000_000;
/** Of the keys that are piped to `games play`. */
export const MAX_KEYS_BYTES = MEGABYTE;
/** Of one line in a results file, or of one answer from a program. The largest layout fits. */
export const MAX_LINE_LENGTH = 8 * MEGABYTE;
