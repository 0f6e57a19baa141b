import { at, type Events } from './events.ts';
import { ownerTicksOf } from './flames.ts';
import { chooseHeading } from './instincts.ts';
import { Enemy, has, Mover, Start, Tile, Word } from './layout.ts';
import { enemyMoveTicks } from './level.ts';
import { placeMover, setOff, walkOn } from './mover.ts';
import { ENEMY_KINDS, Heading, type Species } from './names.ts';
import { flameOn, removeRecord, type State } from './state.ts';

const ENEMY_POINTS = 50;

export function addEnemy(state: State, species: Species, cell: number): number {
  const { data, enemiesEnd: enemy } = state;
  placeMover(state, enemy, cell, enemyMoveTicks(state.setup.config, species));
  data[enemy + Enemy.Id] = (enemy - Start.Enemies) / Enemy.Size;
  data[enemy + Enemy.Species] = species;
  state.enemiesEnd += Enemy.Size;
  return enemy;
}

export function moveEnemies(state: State): void {
  const { data, enemiesEnd } = state;
  for (let enemy: number = Start.Enemies; enemy < enemiesEnd; enemy += Enemy.Size) {
    data[enemy + Mover.LastCell] = data[enemy + Mover.Cell];
    if (data[enemy + Mover.Offset] !== 0) {
      walkOn(state, enemy, Heading.None);
    } else {
      setOff(state, enemy, chooseHeading(state, enemy));
    }
  }
}

/** Those in a flame, and those under a fallen wall. */
export function killEnemies(state: State, events: Events): void {
  const { data, tiles } = state;
  let enemy: number = Start.Enemies;
  while (enemy < state.enemiesEnd) {
    if (has(tiles[data[enemy + Mover.Cell]], Tile.Flame | Tile.Wall)) kill(state, enemy, events);
    else enemy += Enemy.Size;
  }
}

function kill(state: State, enemy: number, events: Events): void {
  const { data, tiles, words, setup } = state;
  const cell = data[enemy + Mover.Cell];
  const seats: number[] | undefined = events && [];
  for (let seat = 0; seat < setup.seats && has(tiles[cell], Tile.Flame); seat++) {
    if (ownerTicksOf(state, flameOn(state, cell), seat) === 0) continue;
    words[Word.Scores + seat] += ENEMY_POINTS;
    seats?.push(seat);
  }
  const id = data[enemy + Enemy.Id];
  const kind = ENEMY_KINDS[data[enemy + Enemy.Species]];
  if (seats) events?.push({ type: 'enemy-killed', ...at(state, cell), id, kind, seats });
  state.enemiesEnd = removeRecord(data, enemy, Enemy.Size, state.enemiesEnd);
}

export function isEnemyOn({ data, enemiesEnd }: State, cell: number): boolean {
  for (let enemy: number = Start.Enemies; enemy < enemiesEnd; enemy += Enemy.Size) {
    if (data[enemy + Mover.Cell] === cell) return true;
  }
  return false;
}
