import { STREAM_WORDS } from '@games/kernel';
import { cellAt, cellCount, Enemy, type Grid, playerAt, Start } from './layout.ts';
import { enemiesOfLevel } from './level.ts';
import { ENEMY_SYMBOLS, Heading, PowerUp, stepX, stepY } from './names.ts';
import type { BombermanPublicConfig, Rules } from './types.ts';

/** Speed power-ups stop here. */
export const FASTEST_MOVE_TICKS = 8;

/** All that follows from the options alone. A sim shares it with its copies. */
export interface Setup extends Grid {
  readonly config: BombermanPublicConfig;
  readonly rules: Rules;
  readonly isBattle: boolean;
  readonly seats: number;
  readonly playersEnd: number;
  readonly flamesStart: number;
  /** By heading, what takes a cell to its neighbour. */
  readonly steps: Int8Array;
  readonly drops: readonly PowerUp[];
  // Working space, which holds nothing from one call to the next.
  readonly mapStream: Int32Array;
  readonly queue: number[];
  readonly marks: number[];
}

export function createSetup(config: BombermanPublicConfig): Setup {
  const { width, height, rules, players: seats } = config;
  const isBattle = config.mode === 'battle';
  const steps = new Int8Array(Heading.Right + 1);
  for (let heading = Heading.Up; heading <= Heading.Right; heading++) {
    steps[heading] = cellAt(config, stepX(heading), stepY(heading)) - cellAt(config, 0, 0);
  }
  const drops = [PowerUp.Bomb, PowerUp.Range];
  if (rules.moveTicks > FASTEST_MOVE_TICKS) drops.push(PowerUp.Speed);
  if (isBattle) drops.push(PowerUp.Kick);
  const enemies = mostEnemies(config);
  const workingCells = enemies > 0 ? cellCount(config) : 0;
  return {
    config,
    rules,
    isBattle,
    seats,
    width,
    height,
    playersEnd: playerAt(seats),
    flamesStart: Start.Enemies + enemies * Enemy.Size,
    steps,
    drops,
    mapStream: new Int32Array(STREAM_WORDS),
    queue: new Array(workingCells).fill(0),
    marks: new Array(workingCells).fill(0),
  };
}

function mostEnemies({ map, mode, level }: BombermanPublicConfig): number {
  if (map) return [...map.join('')].filter((symbol) => ENEMY_SYMBOLS.includes(symbol)).length;
  return mode === 'battle' ? 0 : enemiesOfLevel(level);
}
