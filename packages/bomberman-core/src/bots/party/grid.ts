// Adds to the navigation grid what a party game has on its tiles: belts, ice, teleporters, bombs
// that move, and the things that a bot should keep away from.

import type { BotContext } from '@games/kernel';
import { TerrainCode, TILES } from '../../setup/tables.ts';
import { Heading, headingOf, stepX, stepY } from '../../state/headings.ts';
import type {
  BombermanPublicConfig,
  BombermanTypes,
  BombermanView,
  PlayerView,
} from '../../types.ts';
import { SIDES } from '../constants.ts';
import type { ExtraBomb } from '../danger-map.ts';
import { NavGrid } from '../nav-grid.ts';
import { areTeammates, beltAt } from './queries.ts';

export enum Hazard {
  None,
  /** A solid player, or one who could pass on or catch a disease. */
  Player,
  Skull,
}

export class PartyGrid extends NavGrid {
  /** By tile, the heading of its belt. */
  readonly belts: Uint8Array;
  /** By tile, what the bot's own seat would rather not walk into. */
  readonly hazards: Uint8Array;
  /** That seat's player in the latest view. */
  me: PlayerView | undefined;
  readonly #ice: Uint8Array;
  /** By tile, the other end of its teleporter, or else the tile itself. */
  readonly #pairs: Int16Array;
  readonly #config: BombermanPublicConfig;
  readonly #seat: number;
  #floor: readonly string[] = [];

  constructor(context: BotContext<BombermanTypes>) {
    super(context);
    this.#config = context.config;
    this.#seat = context.seat;
    this.belts = new Uint8Array(this.tiles);
    this.hazards = new Uint8Array(this.tiles);
    this.#ice = new Uint8Array(this.tiles);
    this.#pairs = Int16Array.from({ length: this.tiles }, (_, tile) => tile);
  }

  override update(view: BombermanView, extraBomb?: ExtraBomb): void {
    super.update(view, extraBomb);
    if (view.floor?.some((row, y) => row !== this.#floor[y])) this.#readFloor(view, view.floor);
    // A bomb that moves is in the way where it goes off, and soon leaves the tile that it is on.
    const { blastTiles, blastCount } = this.danger;
    for (const bomb of view.bombs) {
      if (bomb.sliding !== null) this.opensIn[this.tileOf(bomb)] = this.#config.rules.moveTicks;
    }
    for (let index = 0; index < blastCount; index++) this.obstruct(blastTiles[index]);
    this.#markHazards(view);
  }

  #readFloor(view: BombermanView, floor: readonly string[]): void {
    const teleporters = new Map<string, number>();
    for (let y = 0; y < this.height; y++) {
      for (let x = 0, tile = y * this.width; x < this.width; x++, tile++) {
        const symbol = floor[y][x];
        const isPlain = symbol === '.' || symbol === '?';
        this.belts[tile] = isPlain ? Heading.None : beltAt(view, x, y);
        this.#ice[tile] = symbol === TILES.ice.symbols ? 1 : 0;
        this.#pairs[tile] = tile;
        if (isPlain || !TILES.teleporter.symbols.includes(symbol)) continue;
        const other = teleporters.get(symbol) ?? tile;
        teleporters.set(symbol, tile);
        this.#pairs[tile] = other;
        this.#pairs[other] = tile;
      }
    }
    this.#floor = [...floor];
  }

  #markHazards({ players, powerUps, solidPlayers }: BombermanView): void {
    const hazards = this.hazards.fill(Hazard.None);
    const me = players[this.#seat];
    this.me = me;
    for (let seat = 0; seat < players.length; seat++) {
      const other = players[seat];
      if (other === me || other.lives === 0) continue;
      const tile = this.tileOf(other);
      const isCatching = me.disease
        ? !other.disease && areTeammates(this.#config, this.#seat, seat)
        : other.disease;
      if (isCatching || solidPlayers) hazards[tile] = Hazard.Player;
      for (let side = 0; isCatching && side < SIDES; side++) {
        hazards[this.neighbours[tile * SIDES + side]] = Hazard.Player;
      }
      if (solidPlayers) hazards[this.tileAhead(other)] = Hazard.Player;
    }
    for (const item of powerUps) {
      if (item.kind === 'skull') hazards[this.tileOf(item)] = Hazard.Skull;
    }
  }

  /** The tile that a player is heading for, or the one that it stands on. */
  tileAhead(player: PlayerView): number {
    const facing = headingOf(player.facing);
    const isLeaving = player.dx * stepX(facing) + player.dy * stepY(facing) > 0;
    return this.tileOf(player) + (isLeaving ? this.danger.tileSteps[facing] : 0);
  }

  /** Where a move on to a tile ends. A teleporter whose other end is blocked does nothing. */
  endOfMoveTo(tile: number): number {
    const pair = this.#pairs[tile];
    return this.opensIn[pair] === 0 ? pair : tile;
  }

  /** `to` may be the far end of a teleporter beside `from`. */
  override headingTo(from: number, to: number): Heading {
    for (let side = 0; side < SIDES; side++) {
      const next = this.neighbours[from * SIDES + side];
      if (next !== from && next !== to && this.#pairs[next] === to) return this.headings[side];
    }
    return super.headingTo(from, to);
  }

  /** A heading into an obstacle, which stops a player on a belt or on ice, or `Heading.None`. */
  brakeOn(tile: number, { ghost }: PlayerView): Heading {
    for (let side = 0; side < SIDES; side++) {
      const next = this.neighbours[tile * SIDES + side];
      const isFirm = this.terrain[next] === TerrainCode.Wall || (!ghost && super.needsBomb(next));
      if (next === tile || isFirm) return this.headings[side];
    }
    return Heading.None;
  }

  canStandOn(tile: number, player: PlayerView): boolean {
    const isSlippery = this.belts[tile] !== Heading.None || this.#ice[tile] === 1;
    return !isSlippery || this.brakeOn(tile, player) !== Heading.None;
  }

  /** A ghost can be in a block, and a belt carries a bomb off. */
  override canHoldBomb(tile: number): boolean {
    if (this.terrain[tile] !== TerrainCode.Floor) return false;
    const belt = this.belts[tile];
    if (belt === Heading.None) return true;
    const next = this.neighbours[tile * SIDES + this.headings.indexOf(belt)];
    return next === tile || this.terrain[next] !== TerrainCode.Floor;
  }

  /** Skulls are not counted as blocks are. */
  override mayBorderObstacle(): boolean {
    return true;
  }

  /** A skull is in the way as a block is. */
  override needsBomb(tile: number): boolean {
    const isSkull = this.hazards[tile] === Hazard.Skull;
    return isSkull ? this.danger.anyFlameClearsIn[tile] === 0 : super.needsBomb(tile);
  }
}
