// Adds, moves and kills enemies. Where they choose to go is in enemy-ai.ts.

import { ENEMY_POINTS } from '../setup/constants.ts';
import { enemyMoveTicks } from '../setup/levels.ts';
import { ENEMY_KINDS } from '../setup/tables.ts';
import { Enemy, has, Mover, scoreAt, Tile } from '../state/layout.ts';
import { flameOn, ownerTicksOf, removeRecord, type State } from '../state/state.ts';
import { chooseHeading } from './enemy-ai.ts';
import { type Events, eventAt } from './events.ts';
import { continueMove, placeMover, startMove } from './movement.ts';

export function addEnemy(state: State, kind: number, cell: number): number {
  const { data, enemiesEnd: enemy } = state;
  placeMover(state, enemy, cell, enemyMoveTicks(state.setup.config, kind));
  data[enemy + Enemy.Id] = (enemy - state.setup.enemiesStart) / Enemy.Size;
  data[enemy + Enemy.Kind] = kind;
  state.enemiesEnd += Enemy.Size;
  return enemy;
}

export function moveEnemies(state: State): void {
  const { data, enemiesEnd } = state;
  for (let enemy = state.setup.enemiesStart; enemy < enemiesEnd; enemy += Enemy.Size) {
    if (data[enemy + Mover.Offset] !== 0) continueMove(state, enemy, Tile.Obstacles);
    else
      startMove(
        state,
        enemy,
        chooseHeading(state, enemy),
        data[enemy + Mover.MoveTicks],
        Tile.Obstacles,
      );
  }
}

/** Kills the enemies that are in a flame or under a fallen wall. */
export function killEnemies(state: State, events: Events): void {
  const { data, tiles } = state;
  let enemy = state.setup.enemiesStart;
  while (enemy < state.enemiesEnd) {
    if (has(tiles[data[enemy + Mover.Cell]], Tile.Flame | Tile.Wall)) kill(state, enemy, events);
    else enemy += Enemy.Size;
  }
}

function kill(state: State, enemy: number, events: Events): void {
  const { data, tiles, words, setup } = state;
  const cell = data[enemy + Mover.Cell];
  const seats: number[] | undefined = events && [];
  for (let seat = 0; seat < setup.seatCount && has(tiles[cell], Tile.Flame); seat++) {
    if (ownerTicksOf(state, flameOn(state, cell), seat) === 0) continue;
    words[scoreAt(seat)] += ENEMY_POINTS;
    seats?.push(seat);
  }
  const id = data[enemy + Enemy.Id];
  const kind = ENEMY_KINDS[data[enemy + Enemy.Kind]];
  if (seats) events?.push({ type: 'enemy-killed', ...eventAt(state, cell), id, kind, seats });
  state.enemiesEnd = removeRecord(data, enemy, Enemy.Size, state.enemiesEnd);
}
