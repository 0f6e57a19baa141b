export type { Autoreset, Env, EnvSettings, Policy } from '@games/kernel/env';
export { createEnv, type MinesweeperRewards } from './env.ts';
export { createPolicyBot } from './policy-bot.ts';
