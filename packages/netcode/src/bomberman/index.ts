export {
  type BombermanClient,
  type BombermanClientOptions,
  createBombermanClient,
} from './client/client.ts';
export { type BombermanHostOptions, hostBomberman } from './host/host.ts';
export {
  BOMBERMAN_LIMITS,
  type BombermanSettings,
  bombermanSettings,
  publicSettings,
} from './settings.ts';
export type { BombermanStart } from './wire/messages.ts';
