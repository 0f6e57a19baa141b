// The order of the fields here is part of the rules' version: stored replays depend on it.

import { Digest, STREAM_WORDS } from '@games/kernel';
import { flameTicksOf, ownerTicksOf } from './flames.ts';
import {
  Bomb,
  cellAt,
  columnOf,
  Enemy,
  Flame,
  has,
  Mover,
  Player,
  playerAt,
  powerUpOn,
  rowOf,
  Start,
  Tile,
  ticksUntil,
  Word,
} from './layout.ts';
import { strideOf } from './mover.ts';
import { STATUSES } from './names.ts';
import { invulnerableTicksOf } from './players.ts';
import { hasSeat } from './seats.ts';
import { flameOn, type State } from './state.ts';

export function digestOf(state: State): string {
  const digest = new Digest();
  addRules(digest, state);
  digest.add(state.tick).add(STATUSES.indexOf(state.status));
  digest.add(state.winner ?? -1);
  addTiles(digest, state);
  addPlayers(digest, state);
  addBombs(digest, state);
  addEnemies(digest, state);
  addStream(digest, state, Word.DropStream);
  if (state.enemiesEnd > Start.Enemies) addStream(digest, state, Word.EnemyStream);
  if (state.setup.seats > 1) addStream(digest, state, Word.TieStream);
  return digest.toString();
}

function addRules(digest: Digest, { setup, spiral }: State): void {
  const { rules, isBattle } = setup;
  digest.add(isBattle ? 1 : 0).add(setup.config.level);
  digest.add(setup.seats).add(setup.width).add(setup.height);
  digest.add(rules.lives).add(rules.bombs).add(rules.range);
  digest.add(rules.fuseTicks).add(rules.flameTicks).add(rules.invulnerableTicks);
  digest.add(rules.moveTicks).add(rules.dropPercent).add(rules.blockPercent);
  if (isBattle) digest.add(rules.suddenDeathTick).add(rules.closeTicks).add(spiral);
}

function addTiles(digest: Digest, state: State): void {
  const { data, tiles, setup } = state;
  for (let y = 0; y < setup.height; y++) {
    for (let x = 0; x < setup.width; x++) {
      const cell = cellAt(setup, x, y);
      const tile = tiles[cell];
      const terrain = has(tile, Tile.Wall) ? 1 : has(tile, Tile.Block) ? 2 : 0;
      digest.add(terrain + 3 * powerUpOn(tile) + (has(tile, Tile.Flame) ? 15 : 0));
      if (!has(tile, Tile.Flame)) continue;
      const flame = flameOn(state, cell);
      digest.add(data[flame + Flame.Shape]).add(flameTicksOf(state, flame));
      for (let seat = 0; seat < setup.seats; seat++) digest.add(ownerTicksOf(state, flame, seat));
    }
  }
}

function addPlayers(digest: Digest, state: State): void {
  const { data, words } = state;
  for (let seat = 0; seat < state.setup.seats; seat++) {
    const player = playerAt(seat);
    addMover(digest, state, player);
    digest.add(data[player + Player.Lives]).add(words[Word.Scores + seat]);
    digest.add(data[player + Player.Bombs]).add(data[player + Player.Range]);
    digest.add(hasSeat(state.seatsWithKick, seat) ? 1 : 0).add(invulnerableTicksOf(state, seat));
  }
}

function addBombs(digest: Digest, state: State): void {
  const { data, bombsEnd } = state;
  digest.add((bombsEnd - Start.Bombs) / Bomb.Size);
  for (let bomb: number = Start.Bombs; bomb < bombsEnd; bomb += Bomb.Size) {
    addCell(digest, state, data[bomb + Bomb.Cell]);
    digest.add(data[bomb + Bomb.Owner]).add(data[bomb + Bomb.Range]);
    digest.add(ticksUntil(data[bomb + Bomb.Due], state.tick));
    digest.add(data[bomb + Bomb.Sliding]).add(data[bomb + Bomb.Offset]);
  }
}

function addEnemies(digest: Digest, state: State): void {
  for (let enemy: number = Start.Enemies; enemy < state.enemiesEnd; enemy += Enemy.Size) {
    addMover(digest, state, enemy);
    digest.add(state.data[enemy + Enemy.Species]);
  }
}

function addMover(digest: Digest, state: State, mover: number): void {
  const { data } = state;
  addCell(digest, state, data[mover + Mover.Cell]);
  digest.add(data[mover + Mover.Facing]).add(data[mover + Mover.Offset]);
  digest.add(strideOf(state, mover)).add(data[mover + Mover.MoveTicks]);
}

function addCell(digest: Digest, { setup }: State, cell: number): void {
  digest.add(columnOf(setup, cell)).add(rowOf(setup, cell));
}

function addStream(digest: Digest, { words }: State, stream: Word): void {
  digest.addRange(words, stream, stream + STREAM_WORDS);
}
