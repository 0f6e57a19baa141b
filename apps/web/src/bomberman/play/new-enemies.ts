import { type BombermanConfig, createBomberman, type EnemyKind } from '@games/bomberman-core';

/** The kinds of enemy that a level has and the one before it does not. */
export function newEnemies({ level, seed }: BombermanConfig): EnemyKind[] {
  const known = level > 1 ? enemiesOf(level - 1, seed) : [];
  return enemiesOf(level, seed).filter((kind) => !known.includes(kind));
}

function enemiesOf(level: number, seed: string): EnemyKind[] {
  const { enemies } = createBomberman({ level, seed }).view();
  return [...new Set(enemies.map(({ kind }) => kind))];
}
