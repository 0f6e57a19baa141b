import { Heading } from '../names.ts';
import type { BombermanPublicConfig, BombermanView, PlayerView } from '../types.ts';
import type { Ground } from './ground.ts';
import { NO_STOP, type Routes, tileOfStop } from './routes.ts';
import { distance } from './views.ts';

/** A plan is trusted for the time of this many tiles, which is well within a fuse. */
const LIFE_TILES = 5;
/** A new bomb farther off than this can wait until the plan runs out. */
const EARSHOT_TILES = 5;
const NO_TILE = -1;

/** A route that a bot follows without thinking again, which is where most of its time would go. */
export class Plan {
  readonly #ground: Ground;
  readonly #fuseTicks: number;
  /** The tiles still to visit and the tick at which to set off for each, last first. */
  readonly #tiles: number[] = [];
  readonly #departures: number[] = [];
  #left = 0;
  #expectedTile = NO_TILE;
  #isJourney = false;
  #madeAt = 0;
  #bombsLeft = 0;

  constructor(config: BombermanPublicConfig, ground: Ground) {
    this.#ground = ground;
    this.#fuseTicks = config.rules.fuseTicks;
  }

  /** Takes the way to a stop from the latest search. */
  set(routes: Routes, goal: number, { tick }: BombermanView, me: PlayerView): void {
    this.#left = 0;
    for (let stop = goal; routes.previous[stop] !== NO_STOP; stop = routes.previous[stop]) {
      this.#tiles[this.#left] = tileOfStop(stop);
      this.#departures[this.#left++] = tick + routes.arrivals[stop] - me.moveTicks;
    }
    this.#expectedTile = this.#ground.tileOf(me);
    this.#isJourney = this.#left > 0;
    this.#madeAt = tick;
    this.#bombsLeft = me.bombsLeft;
  }

  forget(): void {
    this.#expectedTile = NO_TILE;
  }

  nextMove(tick: number): Heading {
    if (this.#left === 0 || tick < this.#departures[this.#left - 1]) return Heading.None;
    const from = this.#expectedTile;
    this.#expectedTile = this.#tiles[--this.#left];
    return this.#ground.headingTo(from, this.#expectedTile);
  }

  /** Whether all has gone as planned, and nothing has turned up that calls for a new look. */
  stillHolds(view: BombermanView, me: PlayerView): boolean {
    const age = view.tick - this.#madeAt;
    const isLate = this.#left > 0 && view.tick > this.#departures[this.#left - 1];
    const hasArrived = this.#left === 0 && this.#isJourney;
    const canBombNow = me.bombsLeft > this.#bombsLeft || (hasArrived && me.bombsLeft > 0);
    this.#bombsLeft = me.bombsLeft;
    return (
      age > 0 &&
      age < Math.min(LIFE_TILES * me.moveTicks, this.#fuseTicks >> 1) &&
      !isLate &&
      !canBombNow &&
      view.enemies.length === 0 &&
      this.#ground.tileOf(me) === this.#expectedTile &&
      !this.#hearsNewBomb(view, me, age) &&
      !(me.bombsLeft > 0 && seesOpponent(view, me))
    );
  }

  #hearsNewBomb({ bombs, players }: BombermanView, me: PlayerView, age: number): boolean {
    for (let index = 0; index < bombs.length; index++) {
      const { owner, fuseTicks, sliding } = bombs[index];
      const isNew = fuseTicks + age > this.#fuseTicks && players[owner] !== me;
      const isNear = distance(bombs[index], me) <= EARSHOT_TILES;
      if (sliding !== null || (isNew && isNear)) return true;
    }
    return false;
  }
}

function seesOpponent({ players }: BombermanView, me: PlayerView): boolean {
  for (let seat = 0; seat < players.length; seat++) {
    const { x, y, lives } = players[seat];
    const isInLine = (x === me.x || y === me.y) && Math.abs(x - me.x + y - me.y) <= me.range;
    if (isInLine && lives > 0 && players[seat] !== me) return true;
  }
  return false;
}
