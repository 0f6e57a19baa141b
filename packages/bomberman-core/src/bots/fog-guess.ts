// The part of the forward model that fills in what fog hides: terrain as on a generated map, and each
// unseen player, enemy or boss on a random unseen tile.

import { addBoss, hasRoomForBoss } from '../rules/boss.ts';
import { addEnemy } from '../rules/enemies.ts';
import { addPlayer } from '../rules/players.ts';
import { drawForMap } from '../rules/start.ts';
import { spiralCell, wallsFallen } from '../rules/sudden-death.ts';
import { BOSS_REACH } from '../setup/constants.ts';
import { blockPercentOf } from '../setup/levels.ts';
import { isFixedWall } from '../setup/maps.ts';
import { TerrainCode } from '../setup/tables.ts';
import { cellAt, columnOf, rowOf, Tile } from '../state/layout.ts';
import { hasEnemies, isPlayerOn, type State } from '../state/state.ts';
import type { BombermanView } from '../types.ts';
import { viewMismatch } from './checks.ts';

/** Call it once the seen tiles, players and enemies, and the spiral, are in the state. */
export function guessUnseen(state: State, view: BombermanView): void {
  const { tiles, setup } = state;
  const { rules, boss } = setup;
  const percent = blockPercentOf(setup.config);
  for (let y = 0; y < setup.height; y++) {
    for (let x = 0; x < setup.width; x++) {
      if (view.rows[y].charCodeAt(x) !== TerrainCode.Unseen || isFixedWall(setup, x, y)) continue;
      tiles[cellAt(setup, x, y)] = drawForMap(state, 100) < percent ? Tile.Block : Tile.Floor;
    }
  }
  const fallen = setup.isBattle ? wallsFallen(rules, view.tick) : 0;
  for (let turn = 0; turn < fallen && turn < setup.width * setup.height; turn++) {
    const cell = spiralCell(setup, state.spiral, turn);
    if (isUnseen(state, view, columnOf(setup, cell), rowOf(setup, cell))) tiles[cell] = Tile.Wall;
  }
  for (let seat = 0; seat < setup.seatCount; seat++) {
    if (!view.players[seat].hidden) continue;
    let bombs = 0;
    for (const { owner } of view.bombs) bombs += Number(owner === seat);
    addPlayer(state, seat, clearUnseenCell(state, view), {
      ...rules,
      bombs: Math.max(bombs, rules.bombs),
    });
  }
  // A classic game that goes on has something left to kill.
  if (setup.isBattle || view.status !== 'playing' || view.boss) return;
  const cell = boss ? findUnseenCell(state, view, fitsBoss) : 0;
  if (boss && cell !== 0) addBoss(state, boss, cell);
  else if (!hasEnemies(state)) addEnemy(state, 0, clearUnseenCell(state, view));
}

type CellTest = (state: State, view: BombermanView, x: number, y: number) => boolean;

const isUnseen: CellTest = (_, { rows }, x, y) => rows[y].charCodeAt(x) === TerrainCode.Unseen;

const isFree: CellTest = (state, _, x, y) => {
  const cell = cellAt(state.setup, x, y);
  return state.tiles[cell] !== Tile.Wall && !isPlayerOn(state, cell);
};

/** What is seen is a square, so a body is out of sight if its corners are. */
const fitsBoss: CellTest = (state, view, x, y) =>
  hasRoomForBoss(state.setup, cellAt(state.setup, x, y)) &&
  isUnseen(state, view, x - BOSS_REACH, y - BOSS_REACH) &&
  isUnseen(state, view, x + BOSS_REACH, y - BOSS_REACH) &&
  isUnseen(state, view, x - BOSS_REACH, y + BOSS_REACH) &&
  isUnseen(state, view, x + BOSS_REACH, y + BOSS_REACH);

function clearUnseenCell(state: State, view: BombermanView): number {
  const cell = findUnseenCell(state, view, isFree) || findUnseenCell(state, view, isUnseen);
  if (cell === 0) throw viewMismatch('someone is out of sight, but no tile is');
  state.tiles[cell] = Tile.Floor;
  return cell;
}

/** An unseen cell that `fits`, by linear probing from a random one; or 0 if there is none. */
function findUnseenCell(state: State, view: BombermanView, fits: CellTest): number {
  const { setup } = state;
  const count = setup.width * setup.height;
  const first = drawForMap(state, count);
  for (let index = first; index < first + count; index++) {
    const x = index % setup.width;
    const y = Math.floor((index % count) / setup.width);
    if (isUnseen(state, view, x, y) && fits(state, view, x, y)) return cellAt(setup, x, y);
  }
  return 0;
}
