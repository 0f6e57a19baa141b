export type { Autoreset, Env, EnvSettings, Policy } from '@games/kernel/env';
export { type BombermanEnvSettings, createEnv } from './env.ts';
export type { BombermanRewards } from './game.ts';
export { createPolicyBot } from './policy-bot.ts';
export type { Opponent } from './seating.ts';
