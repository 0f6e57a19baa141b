// The picture, name and line of help for what a level brings in.

import {
  BOSSES,
  type BossKind,
  ENEMIES,
  type EnemyKind,
  TILES,
  type TileKind,
} from '@games/bomberman-core';
import type { AdventureLevel } from '@games/bomberman-core/match';
import type { SpriteName } from '../art/index.ts';
import { words } from '../words/index.ts';

export type Introduced = EnemyKind | AdventureLevel['introduces'];

interface Introduction {
  sprite: SpriteName;
  heading: string;
  name: string;
  about: string;
}

const isEnemy = (kind: string): kind is EnemyKind => kind in ENEMIES;
const isBoss = (kind: string): kind is BossKind => kind in BOSSES;
const isTile = (kind: string): kind is TileKind => kind in TILES;

export function introductionOf(kind: Introduced): Introduction {
  const { game, enemies, bosses, tiles, powerUps } = words.value;
  if (isEnemy(kind)) return { sprite: kind, heading: game.newEnemy, ...enemies[kind] };
  if (isBoss(kind)) return { sprite: `boss-${kind}`, heading: game.boss, ...bosses[kind] };
  if (isTile(kind)) return { sprite: `tile-${kind}`, heading: game.newTile, ...tiles[kind] };
  return { sprite: `power-${kind}`, heading: game.newItem, ...powerUps[kind] };
}
