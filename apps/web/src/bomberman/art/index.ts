export { PLAYER_COLORS, type SpriteName, tileSprite } from './icons.ts';
export { Logo, Sprite } from './sprite.tsx';
export { TEAM_COLORS } from './teams.ts';
export { WORLD_IDS, type WorldId, worldForLevel } from './worlds/index.ts';
