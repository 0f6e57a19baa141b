// A one-ply lookahead. Near a rival or an enemy it plays each of its moves against each reply on
// the forward model, and returns the action with the best evaluation. Elsewhere it plays as the
// hunter. In the classic game without party rules it is the hunter's planner, trying more goals.

import type { BotContext, Point } from '@games/kernel';
import { Action } from '../rules/actions.ts';
import { isPartyGame } from '../setup/setup.ts';
import { directionOf } from '../state/headings.ts';
import { Max } from '../state/layout.ts';
import type { BombermanBot, BombermanTypes, BombermanView, PlayerView } from '../types.ts';
import { canMove, distance, isAnyWithin } from '../view/queries.ts';
import { checkConfig } from './checks.ts';
import { ClassicPlanner, isPlainClassic } from './classic/planner.ts';
import { BattleTactics } from './hunter/battle-tactics.ts';
import { type Tactics, toBot } from './hunter/hunter.ts';
import { PartyTactics } from './hunter/party-tactics.ts';
import { legalActions } from './legal-actions.ts';
import { Lookahead } from './lookahead.ts';
import { areRivals, isDrifting, ticksPerTile } from './party/queries.ts';
import { CORNERED, DOOMED, SafetyEvaluator } from './safety.ts';
import { Territory } from './territory.ts';

/** Farther off than this, a rival or an enemy cannot trap it in one move. */
const NEAR_TILES = 4;
/** How much better than the hunter's move another must be. The hunter sees farther. */
const HUNTER_BONUS = 3;
/** The bonus grows each time the hunter's bomb is overruled, or the bot might never attack. */
const MAX_BONUS_FACTOR = 20;
/** Trapping a rival is worth less than staying alive, so the bot never dies for it. */
const KILL_VALUE = -0.8 * DOOMED;
/** A rival who has not moved for this many fuses is taken to be away, and is attacked boldly. */
const STILL_FUSES = 4;
const NO_RIVAL = -1;
/** What catching a disease costs. */
const DISEASE_VALUE = -15;
/** The most pairs of a move and a reply for one decision in a party game, where seven bots share a frame. */
const PARTY_PLAYOUTS = 20;
/** How many goals it tries for a decision in the classic game. */
const CLASSIC_TRIALS = 8;

export const search: BombermanBot = (context) => {
  checkConfig(context.config);
  const bot = isPlainClassic(context.config)
    ? new ClassicPlanner(context, CLASSIC_TRIALS)
    : new LookaheadBot(context);
  return toBot(bot, context.seat);
};

class LookaheadBot {
  readonly #seat: number;
  readonly #isParty: boolean;
  readonly #rivals: number[];
  readonly #hunter: Tactics;
  /** The same hunter, in a party game. */
  readonly #partyHunter: PartyTactics | undefined;
  readonly #safety: SafetyEvaluator;
  /** Not in a party game, where it did not play better with one. */
  readonly #territory: Territory | undefined;
  readonly #lookahead: Lookahead;
  readonly #actions: number[];
  readonly #moves: number[] = [];
  readonly #replies: number[] = [];
  readonly #stillTicks: number;
  /** By seat, where it last saw a rival, and since when the rival has been there. */
  readonly #lastMoves: (Point & { tick: number })[];
  #restsUntil = 0;
  /** In a party game, what it keeps doing until then, if that is not what the hunter would do. */
  #restAction: number | undefined;
  #bonusFactor = 1;
  #playoutsLeft = 0;

  constructor(context: BotContext<BombermanTypes>) {
    const { config, seat, rng } = context;
    this.#seat = seat;
    this.#isParty = isPartyGame(config);
    this.#partyHunter = this.#isParty ? new PartyTactics(context, true) : undefined;
    this.#hunter = this.#partyHunter ?? new BattleTactics(context, true);
    this.#safety = new SafetyEvaluator(context);
    this.#lookahead = new Lookahead(context);
    this.#actions = Array.from({ length: config.players }, () => Action.Idle);
    this.#rivals = [...this.#actions.keys()].filter((other) => areRivals(config, seat, other));
    this.#territory = this.#isParty ? undefined : new Territory(context, this.#rivals);
    this.#stillTicks = STILL_FUSES * config.rules.fuseTicks;
    this.#lastMoves = this.#actions.map(() => ({ x: 0, y: 0, tick: 0 }));
    if (config.players > Max.UsualSeats) {
      // Bots who set off together would reach each tile's centre, and search, in the same frame.
      this.#restsUntil = rng.int(config.rules.moveTicks);
      this.#restAction = Action.Idle;
    }
  }

  decide(seen: BombermanView, me: PlayerView): number {
    if (seen.tick < this.#restsUntil && this.#restAction !== undefined) return this.#restAction;
    const advice = this.#hunter.decide(seen, me);
    const view = this.#partyHunter?.recalled ?? seen;
    const rival = this.#nearRival(view, me);
    const isAlone = rival === NO_RIVAL && !isAnyWithin(view.enemies, me, NEAR_TILES);
    if (isAlone || (view.tick < this.#restsUntil && this.#isStill(view, advice))) return advice;

    this.#lookahead.load(view === seen ? view : withoutHidden(view, me));
    const replies = this.#listReplies(view, rival);
    this.#playoutsLeft = this.#isParty ? PARTY_PLAYOUTS : Infinity;
    const mayBomb = this.#partyHunter?.bombSparesTeammates(view, me) ?? true;
    let best = advice;
    let bestValue =
      this.#valueOf(view, advice, rival, replies, -Infinity) + HUNTER_BONUS * this.#bonusFactor;
    for (const move of legalActions(view, this.#seat, this.#moves)) {
      // The list is in rising order. Only the hunter plans for `use`.
      if (move >= (mayBomb ? Action.Use : Action.Bomb) || this.#playoutsLeft < replies.length)
        break;
      // Standing on one's own bomb is never better than stepping off it.
      if (move === advice || move === Action.Bomb) continue;
      const value = this.#valueOf(view, move, rival, replies, bestValue);
      if (value <= bestValue) continue;
      best = move;
      bestValue = value;
    }
    // Standing still, little changes from one tick to the next.
    const isStill = this.#isStill(view, best);
    if (isStill) this.#restsUntil = view.tick + (me.moveTicks >> 1);
    this.#restAction = this.#isParty && isStill && best !== advice ? best : undefined;
    if (best !== advice) this.#hunter.forgetPlan();
    if (best >= Action.Bomb) this.#bonusFactor = 1;
    else if (advice >= Action.Bomb && this.#bonusFactor < MAX_BONUS_FACTOR) this.#bonusFactor++;
    return best;
  }

  /** On a belt or on ice, standing still takes a direction, pressed against an obstacle. */
  #isStill(view: BombermanView, action: number): boolean {
    if (!isDrifting(view, view.players[this.#seat])) return action === Action.Idle;
    return (
      action !== Action.Idle &&
      action < Action.Bomb &&
      !canMove(view, this.#seat, directionOf(action))
    );
  }

  #nearRival({ players, tick }: BombermanView, me: PlayerView): number {
    let rival = NO_RIVAL;
    let nearest = NEAR_TILES + 1;
    for (const seat of this.#rivals) {
      const other = players[seat];
      const last = this.#lastMoves[seat];
      if (distance(other, last) > 0) Object.assign(last, { x: other.x, y: other.y, tick });
      const isAway = tick - last.tick > this.#stillTicks;
      if (other.lives === 0 || isAway || distance(other, me) >= nearest) continue;
      rival = seat;
      nearest = distance(other, me);
    }
    return rival;
  }

  /** What the rival can do once it is at a tile's centre. */
  #listReplies(view: BombermanView, rival: number): readonly number[] {
    if (rival === NO_RIVAL) return [Action.Idle];
    const { strideTicksLeft } = view.players[rival];
    let atCentre = view;
    if (strideTicksLeft > 0) {
      const sim = this.#lookahead.begin();
      for (let tick = 0; tick < strideTicksLeft; tick++) sim.advance([]);
      atCentre = this.#lookahead.view();
    }
    const replies = legalActions(atCentre, rival, this.#replies);
    // To save time, a party game's replies press one thing each.
    return this.#isParty
      ? replies.filter((reply) => reply <= Action.Bomb || reply === Action.Use)
      : replies;
  }

  /**
   * Its territory and its safety after the worst reply, minus the rival's mean safety after the
   * replies that the rival survives.
   */
  #valueOf(
    view: BombermanView,
    move: number,
    rival: number,
    replies: readonly number[],
    toBeat: number,
  ): number {
    const safety = this.#safety;
    const room =
      rival !== NO_RIVAL && this.#territory
        ? this.#territory.score(this.#playStride(view, move, rival, Action.Idle))
        : 0;
    let worst = 0;
    let theirSum = 0;
    let survivable = 0;
    let untried = replies.length;
    for (const reply of replies) {
      const later = this.#playStride(view, move, rival, reply);
      safety.evaluate(later, later.players[this.#seat], later.players[rival]);
      this.#playoutsLeft--;
      const before = view.players[this.#seat];
      const after = later.players[this.#seat];
      const isHit = after.lives < before.lives || (before.mount && !after.mount);
      const illness = after.disease && !before.disease ? DISEASE_VALUE : 0;
      worst = Math.min(worst, isHit ? 2 * DOOMED : safety.mine + illness);
      untried--;
      if (safety.theirs > DOOMED) {
        theirSum += safety.theirs;
        survivable++;
      }
      // It stops once the move could not be the best even if every other reply cornered the rival.
      const mostGain =
        survivable > 0 ? -(theirSum + untried * CORNERED) / (survivable + untried) : KILL_VALUE;
      if (room + worst + mostGain <= toBeat) return room + worst;
    }
    return room + worst + (survivable > 0 ? -theirSum / survivable : KILL_VALUE);
  }

  /** The view once a move has run its course, with the reply made as soon as it can be. */
  #playStride(
    { players }: BombermanView,
    move: number,
    rival: number,
    reply: number,
  ): BombermanView {
    const sim = this.#lookahead.begin();
    const actions = this.#actions.fill(Action.Idle);
    for (let tick = 0; tick < ticksPerTile(players[this.#seat]); tick++) {
      actions[this.#seat] = tick === 0 ? move : Action.Idle;
      if (rival !== NO_RIVAL)
        actions[rival] = tick === players[rival].strideTicksLeft ? reply : Action.Idle;
      sim.advance(actions);
    }
    return this.#lookahead.view();
  }
}

/**
 * Puts the players whom fog hides out of the game. The model would place them on unknown tiles, of
 * which a bot that remembers the map may have none.
 */
function withoutHidden(view: BombermanView, { x, y }: PlayerView): BombermanView {
  const players = view.players.map((player) =>
    player.hidden ? { ...player, x, y, hidden: undefined } : player,
  );
  return { ...view, players };
}
