// Determinization: turns a view into a full state, drawing at random whatever the view hides. The
// result is a sim on which a bot can play moves ahead.

import { isIntegerIn, type Point, parseSeed, readInteger, type Seed } from '@games/kernel';
import { StateSim } from '../game/sim.ts';
import { addBomb, addBombsLeft } from '../rules/bombs.ts';
import { addBoss, hasRoomForBoss } from '../rules/boss.ts';
import { infect } from '../rules/diseases.ts';
import { addEnemy } from '../rules/enemies.ts';
import { addFlame } from '../rules/flames.ts';
import { slideStride } from '../rules/kicks.ts';
import { addPlayer } from '../rules/players.ts';
import { drawDrop } from '../rules/power-ups.ts';
import { drawForMap, seedStreams } from '../rules/start.ts';
import { skipWalls, spiralCell, wallsFallen } from '../rules/sudden-death.ts';
import { SPIRALS } from '../setup/constants.ts';
import { isFixedWall } from '../setup/maps.ts';
import { parseOptions } from '../setup/options.ts';
import { createSetup, type Setup } from '../setup/setup.ts';
import { DISEASES, ENEMY_KINDS, LIMITS, powerUpOf, TerrainCode } from '../setup/tables.ts';
import { headingOf } from '../state/headings.ts';
import {
  Bomb,
  cellAt,
  columnOf,
  Enemy,
  Flame,
  Floor,
  type Grid,
  has,
  Mover,
  Owner,
  Party,
  Player,
  playerAt,
  rowOf,
  Shape,
  Tile,
  Trait,
  vulnerableFromAt,
  withPowerUp,
} from '../state/layout.ts';
import { withSeat } from '../state/seats.ts';
import { copyState, createState, type State } from '../state/state.ts';
import type {
  BombermanPublicConfig,
  BombermanSim,
  BombermanView,
  BossKind,
  MoverView,
} from '../types.ts';
import { FLOOR_SYMBOLS } from '../view/party-view.ts';
import { loadRow, offsetOf } from '../view/queries.ts';
import { SHAPES } from '../view/view.ts';
import { checkConfig, checkFits, viewMismatch } from './checks.ts';
import { guessUnseen } from './fog-guess.ts';

export interface ForwardModel {
  /**
   * A sim that shows exactly `view`, with all that is hidden drawn afresh from `seed`: drops,
   * enemies' turns, ties, the way that the walls close in, and whatever is in fog. Every call refills
   * the same sim.
   */
  load(view: BombermanView, seed: Seed): BombermanSim;
}

export function createForwardModel(config: BombermanPublicConfig): ForwardModel {
  checkConfig(config);
  const state = createState(createSetup(reparse(config)));
  const empty = createState(state.setup);
  const sim = new StateSim(state);
  return {
    load(view, seed) {
      checkFits(view, state.setup.config);
      const text = parseSeed(seed);
      copyState(state, empty);
      seedStreams(state, text);
      state.tick = view.tick;
      state.status = view.status;
      state.winner = view.winners?.[0] ?? view.winner;
      loadTiles(state, view);
      loadPlayers(state, view);
      loadEnemies(state, view);
      if (state.setup.isBattle) guessSpiral(state, view);
      if (state.setup.rules.sight) guessUnseen(state, view);
      loadBombs(state, view);
      loadFlames(state, view);
      if (state.setup.isParty) loadPartyFields(state, view);
      return sim;
    },
  };
}

/** Fog keeps a drawn map out of the config, and its size may be one that no generated map has. */
function reparse(config: BombermanPublicConfig): BombermanPublicConfig {
  if (!config.rules.sight || config.map || config.arena)
    return parseOptions({ ...config, seed: '' });
  const { min, max } = LIMITS.drawnSide;
  const width = readInteger('width', config.width, min, max);
  const height = readInteger('height', config.height, min, max);
  return {
    ...parseOptions({ ...config, width: undefined, height: undefined, seed: '' }),
    width,
    height,
  };
}

/** The cell of a point from a view. The rules count on everything being on the map. */
function cellOf(grid: Grid, { x, y }: Point): number {
  if (!isIntegerIn(x, 0, grid.width - 1) || !isIntegerIn(y, 0, grid.height - 1)) {
    throw viewMismatch(`(${x}, ${y}) is not a tile of the map`);
  }
  return cellAt(grid, x, y);
}

function loadTiles(state: State, { rows, powerUps }: BombermanView): void {
  const { tiles, setup } = state;
  for (let y = 0; y < setup.height; y++) loadRow(tiles, setup, y, rows[y]);
  for (const item of powerUps) {
    const cell = cellOf(state.setup, item);
    tiles[cell] = withPowerUp(tiles[cell], powerUpOf(item.kind));
  }
}

function loadMover({ data }: State, mover: number, item: MoverView & { moveTicks: number }): void {
  const facing = headingOf(item.facing);
  data[mover + Mover.Facing] = facing;
  data[mover + Mover.Offset] = offsetOf(item, facing, item.strideTicks);
  data[mover + Mover.Stride] = item.strideTicks;
  data[mover + Mover.MoveTicks] = item.moveTicks;
}

function loadPlayers(state: State, { players }: BombermanView): void {
  for (let seat = 0; seat < players.length; seat++) {
    if (players[seat].hidden) continue;
    addPlayer(state, seat, cellOf(state.setup, players[seat]), players[seat]);
    loadMover(state, playerAt(seat), players[seat]);
    state.words[vulnerableFromAt(seat)] = state.tick + players[seat].invulnerableTicks;
  }
}

function loadEnemies(state: State, { enemies }: BombermanView): void {
  for (const item of enemies) {
    if (state.enemiesEnd === state.setup.flamesStart) {
      // In fog, the config does not tell how many there are.
      if (state.setup.rules.sight) return;
      throw viewMismatch('it has too many enemies');
    }
    const enemy = addEnemy(state, ENEMY_KINDS.indexOf(item.kind), cellOf(state.setup, item));
    loadMover(state, enemy, item);
    state.data[enemy + Enemy.Id] = item.id;
  }
}

function loadBombs(state: State, { bombs }: BombermanView): void {
  const { data, setup } = state;
  for (const item of bombs) {
    if (!isIntegerIn(item.owner, 0, setup.seatCount - 1)) throw viewMismatch('a bomb has no owner');
    const bomb = addBomb(state, cellOf(state.setup, item), item.owner, item.range, item.fuseTicks);
    const heading = headingOf(item.sliding);
    data[bomb + Bomb.Id] = item.id;
    if (item.remote) data[bomb + Bomb.Traits] |= Trait.Remote;
    if (item.pierce) data[bomb + Bomb.Traits] |= Trait.Pierce;
    if (item.carried) data[bomb + Bomb.Traits] |= Trait.Carried;
    data[bomb + Bomb.Sliding] = heading;
    state.isBombSliding ||= item.sliding !== null;
    data[bomb + Bomb.Offset] = offsetOf(item, heading, slideStride(setup.rules));
  }
}

function loadFlames(state: State, { flames }: BombermanView): void {
  const { data, tiles, setup } = state;
  for (const item of flames) {
    const cell = cellOf(state.setup, item);
    if (has(tiles[cell], Tile.Flame)) throw viewMismatch('it has two flames on a tile');
    const shape = SHAPES.indexOf(item.shape) + Shape.Horizontal;
    const flame = addFlame(state, cell, 0, shape, item.ticks);
    data[flame + Flame.Owner] = Owner.Several;
    for (let seat = 0; seat < setup.seatCount; seat++) {
      data[flame + Flame.OwnerEnds + seat] = state.tick + item.ownerTicks[seat];
    }
    if (setup.boss)
      data[flame + Flame.OwnerEnds + setup.seatCount] = state.tick + (item.bossTicks ?? 0);
    if (has(tiles[cell], Tile.Block)) tiles[cell] = withPowerUp(tiles[cell], drawDrop(state));
  }
}

function loadPartyFields(state: State, view: BombermanView): void {
  const { data, party, tick, setup } = state;
  for (let y = 0; setup.hasFloor && view.floor && y < setup.height; y++) {
    for (let x = 0; x < setup.width; x++) {
      state.floor[cellAt(setup, x, y)] = Math.max(
        FLOOR_SYMBOLS.indexOf(view.floor[y][x]),
        Floor.Plain,
      );
    }
  }
  for (let seat = 0; seat < setup.seatCount; seat++) {
    const {
      hidden,
      bombsLeft,
      disease,
      diseaseTicks = 0,
      shieldTicks = 0,
      skidding,
    } = view.players[seat];
    if (hidden) continue;
    // Some of its bombs may be out of sight.
    addBombsLeft(state, seat, Math.min(bombsLeft - data[playerAt(seat) + Player.BombsLeft], 0));
    if (disease) infect(state, seat, DISEASES.indexOf(disease), tick + diseaseTicks, undefined);
    if (skidding) party[Party.Skidding] = withSeat(party[Party.Skidding], seat);
    party[Party.ShieldEnds + seat] = tick + shieldTicks;
  }
  if (setup.boss) loadBoss(state, view, setup.boss);
}

function loadBoss(state: State, { boss, warnings = [] }: BombermanView, kind: BossKind): void {
  const { party, tick, setup } = state;
  if (boss) {
    const cell = cellOf(setup, boss);
    if (!hasRoomForBoss(setup, cell)) throw viewMismatch('the boss is too near the edge');
    addBoss(state, kind, cell, boss.health);
    loadMover(state, setup.bossAt, boss);
    party[Party.BossVulnerableFrom] = tick + boss.invulnerableTicks;
    party[Party.BossAttackFrom] = tick + boss.attackTicks;
    party[Party.BossStrikeAt] = boss.strikeTicks && tick + boss.strikeTicks;
  }
  for (const warning of warnings) {
    state.warned[cellOf(setup, warning)] = 1;
    party[Party.BossAttackFrom] = tick;
    party[Party.BossStrikeAt] = warning.tick;
  }
}

/** Picks uniformly, by reservoir sampling, among the spirals that agree with the view. */
function guessSpiral(state: State, view: BombermanView): void {
  const { rules } = state.setup;
  let guess = drawForMap(state, SPIRALS);
  if (wallsFallen(rules, view.tick + rules.fuseTicks) > 0) {
    let fitting = 0;
    for (state.spiral = 0; state.spiral < SPIRALS; state.spiral++) {
      const fits = rules.sight ? spiralFitsInFog(state, view) : spiralFits(state, view);
      if (fits && drawForMap(state, ++fitting) === 0) guess = state.spiral;
    }
  }
  state.spiral = guess;
}

function spiralFits(state: State, view: BombermanView): boolean {
  const { setup, spiral } = state;
  const done = skipWalls(state, 0);
  let index = done;
  for (const wall of view.closing) {
    if (spiralCell(setup, spiral, index) !== cellAt(setup, wall.x, wall.y)) return false;
    index = skipWalls(state, index + 1);
  }
  let fallen = 0;
  for (let passed = 0; passed < done; passed++) {
    if (!beganAsWall(setup, spiralCell(setup, spiral, passed))) fallen++;
  }
  return fallen === wallsFallen(setup.rules, view.tick);
}

/** Each seen tile whose turn has come, or is near, must be a wall or be announced for that turn. */
function spiralFitsInFog(
  { setup, spiral }: State,
  { rows, closing, tick }: BombermanView,
): boolean {
  const { rules, width, height } = setup;
  const turns = Math.min(wallsFallen(rules, tick + rules.fuseTicks), width * height);
  let announced = 0;
  for (let turn = 0; turn < turns; turn++) {
    const cell = spiralCell(setup, spiral, turn);
    const code = rows[rowOf(setup, cell)].charCodeAt(columnOf(setup, cell));
    if (code === TerrainCode.Wall || code === TerrainCode.Unseen) continue;
    const wall = closing[announced++];
    if (
      wall?.tick !== rules.suddenDeathTick + turn * rules.closeTicks ||
      cellOf(setup, wall) !== cell
    )
      return false;
  }
  return announced === closing.length;
}

function beganAsWall(setup: Setup, cell: number): boolean {
  const x = columnOf(setup, cell);
  const y = rowOf(setup, cell);
  return setup.rows ? setup.rows[y][x] === '#' : isFixedWall(setup, x, y);
}
