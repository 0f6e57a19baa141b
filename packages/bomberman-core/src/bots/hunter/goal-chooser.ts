// Chooses where the hunter goes next. It runs the route search, and returns the refuge with the best
// score less the trip: a power-up nearby, a place for a bomb or, in sudden death, the middle.

import { TerrainCode } from '../../setup/tables.ts';
import type { BombermanPublicConfig, BombermanView, PlayerView } from '../../types.ts';
import { distance, indexAt, isAnyWithin } from '../../view/queries.ts';
import { NEVER, NO_NODE } from '../constants.ts';
import type { Maps } from '../maps.ts';
import { tileOfNode } from '../nav-grid.ts';
import type { FogMemory } from '../party/fog-memory.ts';
import { marginFor } from '../route-search.ts';
import { ATTACK_SCORE, type BombScorer, NO_SCORE, TARGET_WEIGHT } from './bomb-scorer.ts';

/** The longest trip to a power-up, in tiles. */
const FETCH_TILES = 6;
/** A hunter that digs first takes the best goal among this many nodes. */
const DIGGING_NODES = 8;
/** A goal must leave time to walk this many tiles before an enemy can come. */
const ESCAPE_TILES = 3;
const DEAD_END_ESCAPE_TILES = 8;
/** A place where a bomb could not be escaped is avoided for the time of this many tiles. */
const AVOID_TILES = 4;

export class GoalChooser {
  readonly #config: BombermanPublicConfig;
  readonly #maps: Maps;
  readonly #scorer: BombScorer;
  readonly #digsFirst: boolean;
  readonly #memory: FogMemory | undefined;
  /** By tile, the tick until which it is no place for a bomb. Many a short game needs none. */
  #avoidedUntil: number[] | undefined;

  /** With `digsFirst`, it keeps to goals nearby for the first third of the time to sudden death. */
  constructor(
    config: BombermanPublicConfig,
    maps: Maps,
    scorer: BombScorer,
    digsFirst: boolean,
    memory: FogMemory | undefined,
  ) {
    this.#config = config;
    this.#maps = maps;
    this.#scorer = scorer;
    this.#digsFirst = digsFirst;
    this.#memory = memory;
  }

  /** For when a bomb on the player's tile could not be escaped. */
  avoidTileOf(me: PlayerView, tick: number): void {
    const { grid } = this.#maps;
    this.#avoidedUntil ??= new Array(grid.tiles).fill(0);
    this.#avoidedUntil[grid.tileOf(me)] = tick + AVOID_TILES * me.moveTicks;
  }

  /** Returns `NO_NODE` if no refuge will do. The maps and the scorer must be up to date. */
  choose(view: BombermanView, me: PlayerView): number {
    const { grid, routes } = this.#maps;
    const { mode, rules } = this.#config;
    const { moveTicks } = me;
    const isClosing = mode === 'battle' && view.tick + 2 * rules.fuseTicks >= rules.suddenDeathTick;
    const isDigging = this.#digsFirst && !isClosing && 3 * view.tick < rules.suddenDeathTick;
    const isHunted = view.enemies.length > 0 || Boolean(view.boss);
    const dropsBombs = me.disease === 'bombing';
    const fetchTiles = !isClosing && isAnyWithin(view.powerUps, me, FETCH_TILES) ? FETCH_TILES : -1;
    const bestPossible = isClosing ? this.#bestOfSuddenDeath() : ATTACK_SCORE;
    let nodesLeft = isDigging ? DIGGING_NODES : NEVER;
    let goal = NO_NODE;
    let best = -Infinity;
    routes.begin(me, marginFor(me));
    for (let node = routes.next(); node !== NO_NODE; node = routes.next()) {
      if (--nodesLeft < 0 && best > NO_SCORE / 2) break;
      if (!routes.canRestAt(node)) continue;
      if (isHunted && !this.#hasTimeToEscape(node, moveTicks)) continue;
      const tile = tileOfNode(node);
      // A bomb that drops by itself would shut it into a dead end.
      if (dropsBombs && grid.exitsOf(tile) < 2) continue;
      const trip = routes.arrivals[node] / moveTicks;
      const canFetch = trip <= fetchTiles && grid.danger.burnsIn[tile] === NEVER;
      if (canFetch && indexAt(view.powerUps, grid.xOf(tile), grid.yOf(tile)) >= 0) return node;
      if (trip > fetchTiles && bestPossible - trip <= best && grid.danger.clearsIn[tile] === 0)
        break;
      const score = isClosing ? this.#scoreOfSuddenDeath(tile) : this.#scoreOf(tile, view.tick);
      if (score - trip <= best) continue;
      best = score - trip;
      goal = node;
    }
    return goal;
  }

  /** Whether there would be time to get away from an enemy. A dead end takes longer to leave. */
  #hasTimeToEscape(node: number, moveTicks: number): boolean {
    const { grid, routes } = this.#maps;
    const tiles = (routes.deadline(node) - routes.arrivals[node]) / moveTicks;
    if (tiles >= DEAD_END_ESCAPE_TILES) return true;
    return tiles >= ESCAPE_TILES && grid.exitsOf(tileOfNode(node)) > 1;
  }

  /** The score of a bomb on a tile or, in fog, of looking round from it. */
  #scoreOf(tile: number, tick: number): number {
    const { grid } = this.#maps;
    const isRuledOut = tick < (this.#avoidedUntil?.[tile] ?? 0) || !grid.canHoldBomb(tile);
    const score = isRuledOut ? NO_SCORE : this.#scorer.scoreBomb(tile);
    if (!this.#memory?.bordersUnexplored(tile)) return score;
    const place = { x: grid.xOf(tile), y: grid.yOf(tile) };
    return Math.max(score, -TARGET_WEIGHT * distance(place, this.#scorer.target));
  }

  /** The walls reach the middle last. */
  #scoreOfSuddenDeath(tile: number): number {
    const { grid } = this.#maps;
    const across = Math.abs(grid.xOf(tile) - (grid.width - 1) / 2);
    const down = Math.abs(grid.yOf(tile) - (grid.height - 1) / 2);
    return ATTACK_SCORE - 4 * Math.max(across, down) - across - down;
  }

  /** The score of the middle tile or, if that is a wall, of one beside it. */
  #bestOfSuddenDeath(): number {
    const { width, height, terrain } = this.#maps.grid;
    const middle = (height >> 1) * width + (width >> 1);
    const isPillar = terrain[middle] === TerrainCode.Wall && width % 2 === 1 && height % 2 === 1;
    return this.#scoreOfSuddenDeath(isPillar ? middle + 1 : middle);
  }
}
