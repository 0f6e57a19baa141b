// The kernel's versions, limits and sizes. With no imports here, the bundler can inline them.

export const REPLAY_FORMAT = 1;

/** The default limits on a replay. The last two are for each step of `maxSteps`. */
export const MAX_REPLAY_BYTES = 67_108_864;
export const MAX_REPLAY_STEPS = 6_000_000;
export const VALUES_PER_STEP = 2;
export const WORK_PER_STEP = 100;
/**
 * `maxWork` is spread evenly over a replay's steps, so that one that is heading past it is refused
 * early. One part in this many may be spent at once, since enemies die and a game gets cheaper.
 */
export const WORK_PARTS = 20;

/** Where `playGame` stops a game by default, since some can last for ever. */
export const MAX_PLAYED_STEPS = 100_000;

/** The size of a random stream's state, and the draws that are thrown away after seeding it. */
export const STREAM_WORDS = 4;
export const WARM_UP_DRAWS = 8;
/** The largest bound of a draw, 2³⁰. Thirty bits stay a small integer on every JavaScript engine. */
export const MAX_BOUND = 0x4000_0000;
