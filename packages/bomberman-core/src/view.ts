// What a player may see. Each list is filled in place, so that a view can be used again. No one
// function sets `x` and `y` for them all, since V8 slows down a store that meets so many shapes.

import { skipWalls, spiralCell, wallsFallen } from './closing.ts';
import { flameTicksOf, ownerTicksOf } from './flames.ts';
import { slideStride } from './kicks.ts';
import {
  Bomb,
  columnOf,
  Enemy,
  Flame,
  Mover,
  Player,
  playerAt,
  powerUpOn,
  rowOf,
  Start,
  ticksUntil,
  Word,
} from './layout.ts';
import { strideOf } from './mover.ts';
import { directionOf, ENEMY_KINDS, Heading, kindOf, SHAPES, Shape, stepX, stepY } from './names.ts';
import { invulnerableTicksOf } from './players.ts';
import { refreshScenery, type Scenery } from './scenery.ts';
import { hasSeat } from './seats.ts';
import type { State } from './state.ts';
import type {
  BombermanView,
  BombView,
  ClosingWall,
  EnemyView,
  FlameView,
  MoverView,
  PlayerView,
  PowerUpView,
} from './types.ts';
import { blankBomb, blankEnemy, blankFlame, blankPlayer } from './view-blanks.ts';

export function fillView(view: BombermanView, state: State, scenery: Scenery): BombermanView {
  const { setup } = state;
  if (state.mapChanged) refreshScenery(scenery, state);
  view.status = state.status;
  view.winner = state.winner;
  view.tick = state.tick;
  view.level = setup.config.level;
  view.width = setup.width;
  view.height = setup.height;
  for (let y = 0; y < setup.height; y++) view.rows[y] = scenery.rows[y];
  shorten(view.rows, setup.height);
  fillPlayers(view.players, state);
  fillEnemies(view.enemies, state);
  fillBombs(view.bombs, state);
  fillFlames(view.flames, state);
  fillPowerUps(view.powerUps, state, scenery);
  fillClosing(view.closing, state);
  return view;
}

/** Setting `length` is several times slower in V8. */
export function shorten(list: unknown[], length: number): void {
  while (list.length > length) list.pop();
}

/** An offset along one axis, in tiles. Never -0, which JSON cannot hold. */
function inTiles(step: number, offset: number, stride: number): number {
  return step === 0 || offset === 0 ? 0 : (step * offset) / stride;
}

function fillMover(item: MoverView, state: State, mover: number): void {
  const { data, setup } = state;
  const facing = data[mover + Mover.Facing];
  const offset = data[mover + Mover.Offset];
  const stride = strideOf(state, mover);
  item.x = columnOf(setup, data[mover + Mover.Cell]);
  item.y = rowOf(setup, data[mover + Mover.Cell]);
  item.facing = directionOf(facing);
  item.dx = inTiles(stepX(facing), offset, stride);
  item.dy = inTiles(stepY(facing), offset, stride);
  item.strideTicks = stride;
  item.strideTicksLeft = (offset > 0 ? stride : 0) - offset;
}

function fillPlayers(list: PlayerView[], state: State): void {
  const { data, words, setup } = state;
  for (let seat = 0; seat < setup.seats; seat++) {
    if (seat === list.length) list.push(blankPlayer());
    const item = list[seat];
    const player = playerAt(seat);
    fillMover(item, state, player);
    item.lives = data[player + Player.Lives];
    item.score = words[Word.Scores + seat];
    item.bombs = data[player + Player.Bombs];
    item.bombsLeft = data[player + Player.BombsLeft];
    item.range = data[player + Player.Range];
    item.moveTicks = data[player + Mover.MoveTicks];
    item.kick = hasSeat(state.seatsWithKick, seat);
    item.invulnerableTicks = invulnerableTicksOf(state, seat);
  }
  shorten(list, setup.seats);
}

function fillEnemies(list: EnemyView[], state: State): void {
  const { data } = state;
  let count = 0;
  for (let enemy: number = Start.Enemies; enemy < state.enemiesEnd; enemy += Enemy.Size) {
    if (count === list.length) list.push(blankEnemy());
    const item = list[count++];
    fillMover(item, state, enemy);
    item.id = data[enemy + Enemy.Id];
    item.kind = ENEMY_KINDS[data[enemy + Enemy.Species]];
    item.moveTicks = data[enemy + Mover.MoveTicks];
  }
  shorten(list, count);
}

function fillBombs(list: BombView[], state: State): void {
  const { data, setup } = state;
  const stride = slideStride(setup.rules);
  let count = 0;
  for (let bomb: number = Start.Bombs; bomb < state.bombsEnd; bomb += Bomb.Size) {
    if (count === list.length) list.push(blankBomb());
    const item = list[count++];
    const heading = data[bomb + Bomb.Sliding];
    item.x = columnOf(setup, data[bomb + Bomb.Cell]);
    item.y = rowOf(setup, data[bomb + Bomb.Cell]);
    item.id = data[bomb + Bomb.Id];
    item.owner = data[bomb + Bomb.Owner];
    item.range = data[bomb + Bomb.Range];
    item.fuseTicks = ticksUntil(data[bomb + Bomb.Due], state.tick);
    item.sliding = heading === Heading.None ? null : directionOf(heading);
    item.dx = inTiles(stepX(heading), data[bomb + Bomb.Offset], stride);
    item.dy = inTiles(stepY(heading), data[bomb + Bomb.Offset], stride);
  }
  shorten(list, count);
}

function fillFlames(list: FlameView[], state: State): void {
  const { data, setup } = state;
  let count = 0;
  for (let flame = setup.flamesStart; flame < state.flamesEnd; flame += Flame.Size) {
    if (count === list.length) list.push(blankFlame());
    const item = list[count++];
    item.x = columnOf(setup, data[flame + Flame.Cell]);
    item.y = rowOf(setup, data[flame + Flame.Cell]);
    item.ticks = flameTicksOf(state, flame);
    item.shape = SHAPES[data[flame + Flame.Shape] - Shape.Horizontal];
    const { ownerTicks } = item;
    for (let seat = 0; seat < setup.seats; seat++)
      ownerTicks[seat] = ownerTicksOf(state, flame, seat);
    if (ownerTicks.length > setup.seats) shorten(ownerTicks, setup.seats);
  }
  shorten(list, count);
}

function fillPowerUps(list: PowerUpView[], state: State, scenery: Scenery): void {
  for (let index = 0; index < scenery.powerUpCount; index++) {
    if (index === list.length) list.push({ x: 0, y: 0, kind: 'bomb' });
    const cell = scenery.powerUpCells[index];
    list[index].x = columnOf(state.setup, cell);
    list[index].y = rowOf(state.setup, cell);
    list[index].kind = kindOf(powerUpOn(state.tiles[cell]));
  }
  shorten(list, scenery.powerUpCount);
}

function fillClosing(list: ClosingWall[], state: State): void {
  const { setup, tick } = state;
  const { rules } = setup;
  const fallen = wallsFallen(rules, tick);
  const due = setup.isBattle ? wallsFallen(rules, tick + rules.fuseTicks) - fallen : 0;
  let count = 0;
  for (let index = state.spiralDone; count < due; index++, count++) {
    index = skipWalls(state, index);
    if (index === setup.width * setup.height) break;
    if (count === list.length) list.push({ x: 0, y: 0, tick: 0 });
    const cell = spiralCell(setup, state.spiral, index);
    list[count].x = columnOf(setup, cell);
    list[count].y = rowOf(setup, cell);
    list[count].tick = rules.suddenDeathTick + (fallen + count) * rules.closeTicks;
  }
  shorten(list, count);
}
