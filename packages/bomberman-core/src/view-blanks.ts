// The parts of a view before they are filled in. Made whole, they all share one shape in V8.

import type { BombermanView, BombView, EnemyView, FlameView, PlayerView } from './types.ts';

export function blankView(): BombermanView {
  return {
    status: 'playing',
    winner: null,
    tick: 0,
    level: 0,
    width: 0,
    height: 0,
    rows: [],
    players: [],
    enemies: [],
    bombs: [],
    flames: [],
    powerUps: [],
    closing: [],
  };
}

export function blankPlayer(): PlayerView {
  return {
    x: 0,
    y: 0,
    facing: 'down',
    dx: 0,
    dy: 0,
    strideTicks: 0,
    strideTicksLeft: 0,
    moveTicks: 0,
    lives: 0,
    score: 0,
    bombs: 0,
    bombsLeft: 0,
    range: 0,
    kick: false,
    invulnerableTicks: 0,
  };
}

export function blankEnemy(): EnemyView {
  return {
    x: 0,
    y: 0,
    facing: 'down',
    dx: 0,
    dy: 0,
    strideTicks: 0,
    strideTicksLeft: 0,
    moveTicks: 0,
    id: 0,
    kind: 'drifter',
  };
}

export function blankBomb(): BombView {
  return { x: 0, y: 0, id: 0, owner: 0, range: 0, fuseTicks: 0, sliding: null, dx: 0, dy: 0 };
}

export function blankFlame(): FlameView {
  return { x: 0, y: 0, ticks: 0, ownerTicks: [0, 0, 0, 0], shape: 'cross' };
}
