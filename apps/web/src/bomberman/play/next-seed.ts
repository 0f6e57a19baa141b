import { createLive } from '../../shell/live.ts';

/** The seed that an address gave for the next campaign or battle. */
export const nextSeed = createLive<string | undefined>(undefined);
