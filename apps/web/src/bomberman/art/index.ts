export { PLAYER_COLORS, type SpriteName } from './icons.ts';
export { Logo, Sprite } from './sprite.tsx';
export { WORLD_IDS, type WorldId, worldForLevel } from './worlds/index.ts';
