// The numbers in the rules that no option changes. The file has no imports, which lets the bundler
// inline them.

export const BLOCK_POINTS = 10;
export const ENEMY_POINTS = 50;

/** What a speed power-up takes off `moveTicks`, and where it stops. */
export const SPEED_GAIN_TICKS = 2;
export const FASTEST_MOVE_TICKS = 8;
export const FASTEST_ENEMY_TICKS = 2;
/** A sliding bomb gains this much offset a tick, where a walker gains 1. */
export const SLIDE_SPEED = 2;
/** The longest path that a tracker or an evader follows. */
export const CHASE_TILES = 10;

/** No block lies within this many tiles of a start, which leaves room to escape a first bomb. */
export const CORNER_REACH = 2;
/** The least Manhattan distance from a start to an enemy. */
export const ENEMY_DISTANCE = 6;
/** Where the levels stop getting harder. */
export const MAX_LEVEL_ENEMIES = 10;
export const MAX_BLOCK_PERCENT = 70;
/** Walls fall along one of these spirals: from any of four corners, either way round. */
export const SPIRALS = 8;

export const TICKS_PER_SECOND = 60;
/** How long a tick is shown at the pace `turns`. */
export const TURN_MS = 200;
/** Ten seconds at the realtime pace. A digest costs far less than that many ticks. */
export const CHECKPOINT_TICKS = 600;
/** The most ticks in one `step`, since a classic game may never end. A replay holds as many. */
export const MAX_STEP_TICKS = 6_000_000;

// The party rules. A step is `rules.moveTicks` ticks, so they fit every pace.

export const SHIELD_STEPS = 40;
export const DISEASE_STEPS = 60;
/** How far a thrown bomb flies before it bounces on, and the least fuse that it lands with. */
export const THROW_TILES = 3;
export const THROWN_FUSE_STEPS = 3;
/** A bomb on a conveyor belt gains this much offset a tick. */
export const BELT_SPEED = 1;

/** How many enemies a state has room for where fog keeps the map from the config. */
export const FOG_ENEMY_ROOM = 16;

/** For each hit. */
export const BOSS_POINTS = 100;
/** How far a boss's body reaches from its centre, and how far that centre keeps from the edge. */
export const BOSS_REACH = 1;
export const BOSS_MARGIN = 2;
/** How long a boss roams between attacks in each phase, and how long it signals one. */
export const BOSS_ROAM_STEPS = 16;
export const BOSS_PHASE_2_ROAM_STEPS = 10;
export const BOSS_WARNING_STEPS = 6;
/** How long a boss stays invulnerable after the flame that hit it. */
export const BOSS_RECOVERY_STEPS = 6;
