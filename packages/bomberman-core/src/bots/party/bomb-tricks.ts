// Chooses a kick, a throw or a line of bombs by trying each on the danger map. It takes a view, and
// returns the action that frees a trapped bot or brings more opponents within reach of a blast.

import type { BotContext, Point } from '@games/kernel';
import { Action } from '../../rules/actions.ts';
import { directionOf, Heading, stepX, stepY } from '../../state/headings.ts';
import type {
  BombermanPublicConfig,
  BombermanTypes,
  BombermanView,
  PlayerView,
} from '../../types.ts';
import { isAnyWithin } from '../../view/queries.ts';
import { afterKick, afterLine, afterThrow, canPlaceBomb, withNewBombs } from '../bomb-actions.ts';
import type { PartyGrid } from './grid.ts';
import { areRivals, bodyOf, isDrifting } from './queries.ts';

/** An opponent farther off than this would be gone before the bomb went off. */
const NEAR_TILES = 8;

/** Whether the bot and its teammates could escape the bombs of a view. */
type SafetyCheck = (view: BombermanView, me: PlayerView) => boolean;

interface Trick {
  action: number;
  /** The view as the trick leaves it. */
  outcome: BombermanView | undefined;
  /** For a trick of two ticks, the view after the first. */
  halfWay?: BombermanView;
}

export class BombTricks {
  readonly #config: BombermanPublicConfig;
  readonly #seat: number;
  readonly #grid: PartyGrid;
  readonly #isSafe: SafetyCheck;

  constructor({ config, seat }: BotContext<BombermanTypes>, grid: PartyGrid, isSafe: SafetyCheck) {
    this.#config = config;
    this.#seat = seat;
    this.#grid = grid;
    this.#isSafe = isSafe;
  }

  /** The grid must be up to date with `view`, and may not be afterwards. */
  find(view: BombermanView, me: PlayerView, isTrapped: boolean): number | undefined {
    if (!me.kick && !me.throw && !me.line) return undefined;
    const targets = this.#targetsIn(view);
    if (!isTrapped && !isAnyWithin(targets, me, NEAR_TILES)) return undefined;
    const threatened = this.#countInBlasts(targets);
    const tricks = isTrapped
      ? this.#tricksNow(view, me)
      : [...this.#tricksNow(view, me), ...this.#tricksWithNewBomb(view, me)];
    for (const { action, outcome, halfWay } of tricks) {
      if (!outcome) continue;
      this.#grid.danger.update(outcome);
      if (!isTrapped && this.#countInBlasts(targets) <= threatened) continue;
      if (halfWay && !this.#isSafe(halfWay, halfWay.players[this.#seat])) continue;
      if (this.#isSafe(outcome, outcome.players[this.#seat])) return action;
    }
    return undefined;
  }

  #targetsIn({ players, enemies, boss }: BombermanView): Point[] {
    if (this.#config.mode === 'classic') return boss ? [...enemies, ...bodyOf(boss)] : enemies;
    return players.filter(
      ({ lives }, seat) => lives > 0 && areRivals(this.#config, this.#seat, seat),
    );
  }

  #countInBlasts(targets: readonly Point[]): number {
    const grid = this.#grid;
    return targets.filter((target) => grid.danger.anyFlameClearsIn[grid.tileOf(target)] > 0).length;
  }

  /** With the bombs that are on the map. */
  #tricksNow(view: BombermanView, me: PlayerView): Trick[] {
    const tricks: Trick[] = this.#grid.headings.map((heading) => ({
      action: heading,
      outcome: afterKick(view, me, heading),
    }));
    if (isDrifting(view, me) && !this.#grid.canStandOn(this.#grid.tileOf(me), me)) return tricks;
    return [
      ...tricks,
      { action: Action.Use, outcome: afterThrow(view, this.#seat) },
      { action: Action.Bomb, outcome: afterLine(view, this.#seat, this.#config.rules.fuseTicks) },
    ];
  }

  /**
   * Placing a bomb and staying on it, to throw it or lay a line from it in the next tick. A player
   * can turn on the spot only by pressing against an obstacle.
   */
  #tricksWithNewBomb(view: BombermanView, me: PlayerView): Trick[] {
    if (!(me.throw || me.line) || !canPlaceBomb(view, me) || isDrifting(view, me)) return [];
    const seat = this.#seat;
    const { fuseTicks } = this.#config.rules;
    const halfWay = withNewBombs(view, seat, [me], fuseTicks);
    const tricks: Trick[] = [
      { action: Action.Bomb, halfWay, outcome: afterThrow(halfWay, seat) },
      { action: Action.Bomb, halfWay, outcome: afterLine(halfWay, seat, fuseTicks) },
    ];
    for (let heading = Heading.Up; me.throw && heading <= Heading.Right; heading++) {
      const ahead = view.rows[me.y + stepY(heading)]?.[me.x + stepX(heading)];
      if (ahead === '.' || (ahead === '+' && me.ghost)) continue;
      const players = halfWay.players.map((player, each) =>
        each === seat ? { ...player, facing: directionOf(heading) } : player,
      );
      const outcome = afterThrow({ ...halfWay, players }, seat);
      tricks.push({ action: Action.Bomb + heading, halfWay, outcome });
    }
    return tricks;
  }
}
