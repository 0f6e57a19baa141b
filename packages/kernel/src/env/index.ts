export {
  Batch,
  type GameOutput,
  readConfig,
  readRewards,
  SETTING_KEYS,
  type TaskGame,
} from './batch.ts';
export { askPolicy, checkPolicy } from './policy.ts';
export type { Autoreset, Env, EnvSettings, Policy } from './types.ts';
