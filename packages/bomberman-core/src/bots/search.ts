// Away from others it plays as the hunter does. Near one, it plays each of its moves against each
// reply on the forward model, and takes the move that leaves it safest and the other most hemmed in.

import type { BotContext } from '@games/kernel';
import { Action } from '../actions.ts';
import { toInput } from '../inputs.ts';
import type {
  BombermanBot,
  BombermanSim,
  BombermanTypes,
  BombermanView,
  PlayerView,
} from '../types.ts';
import { playerIn } from './checks.ts';
import { createForwardModel, type ForwardModel } from './forward-model.ts';
import { Hunter } from './hunter.ts';
import { DOOMED, Judge } from './judge.ts';
import { legalActions } from './legal-actions.ts';
import { distance, isAnyWithin } from './views.ts';

/** Farther off than this, a rival or an enemy cannot trap it in one move. */
const NEAR_TILES = 4;
/** How much better than the hunter's move another must be. The hunter sees farther. */
const TRUST_IN_HUNTER = 3;
/** Trust grows while no bomb is dropped, or it would hold a threat for ever and never carry it out. */
const MOST_IMPATIENCE = 20;
/** Trapping a rival is worth a little less than staying alive, so it never trades one for the other. */
const KILL = -0.8 * DOOMED;
const NO_RIVAL = -1;

export const search: BombermanBot = (context) => {
  const searcher = new Searcher(context);
  return (view) => toInput(searcher.decide(view));
};

class Searcher {
  readonly #seat: number;
  readonly #isBattle: boolean;
  readonly #hunter: Hunter;
  readonly #judge: Judge;
  readonly #model: ForwardModel;
  readonly #seed: string;
  readonly #actions: number[];
  readonly #moves: number[] = [];
  readonly #replies: number[] = [];
  #future: { sim: BombermanSim; view: BombermanView } | undefined;
  #restsUntil = 0;
  #impatience = 1;

  constructor(context: BotContext<BombermanTypes>) {
    const { config, seat, rng } = context;
    this.#seat = seat;
    this.#hunter = new Hunter(context, true);
    this.#isBattle = config.mode === 'battle';
    this.#judge = new Judge(config, rng);
    this.#model = createForwardModel(config);
    this.#seed = String(rng.float());
    this.#actions = Array.from({ length: config.players }, () => Action.Idle);
  }

  decide(view: BombermanView): number {
    const me = playerIn(view, this.#seat);
    if (me.lives === 0 || me.strideTicks > 0) return Action.Idle;
    const advice = this.#hunter.decide(view);
    const rival = this.#nearRival(view, me);
    const isAlone = rival === NO_RIVAL && !isAnyWithin(view.enemies, me, NEAR_TILES);
    if (isAlone || (advice === Action.Idle && view.tick < this.#restsUntil)) return advice;

    const now = this.#model.load(view, this.#seed + view.tick);
    const replies = this.#listReplies(now, view, rival);
    let best = advice;
    let bestValue =
      this.#valueOf(now, view, advice, rival, replies, -Infinity) +
      TRUST_IN_HUNTER * this.#impatience;
    for (const move of legalActions(view, this.#seat, this.#moves)) {
      // Standing on one's own bomb is never better than stepping off it.
      if (move === advice || move === Action.Bomb) continue;
      const value = this.#valueOf(now, view, move, rival, replies, bestValue);
      if (value <= bestValue) continue;
      best = move;
      bestValue = value;
    }
    // Standing still, little changes from one tick to the next.
    if (best === Action.Idle) this.#restsUntil = view.tick + (me.moveTicks >> 1);
    if (best !== advice) this.#hunter.forgetPlan();
    if (best >= Action.Bomb) this.#impatience = 1;
    else if (advice >= Action.Bomb && this.#impatience < MOST_IMPATIENCE) this.#impatience++;
    return best;
  }

  #nearRival({ players }: BombermanView, me: PlayerView): number {
    let rival = NO_RIVAL;
    let nearest = NEAR_TILES + 1;
    for (let seat = 0; this.#isBattle && seat < players.length; seat++) {
      const other = players[seat];
      if (other === me || other.lives === 0 || distance(other, me) >= nearest) continue;
      rival = seat;
      nearest = distance(other, me);
    }
    return rival;
  }

  /** What the rival can do once it is at a tile's centre. */
  #listReplies(now: BombermanSim, view: BombermanView, rival: number): readonly number[] {
    if (rival === NO_RIVAL) return [Action.Idle];
    const { strideTicksLeft } = view.players[rival];
    if (strideTicksLeft === 0) return legalActions(view, rival, this.#replies);
    const { sim, view: later } = this.#copyOf(now);
    for (let tick = 0; tick < strideTicksLeft; tick++) sim.advance([]);
    return legalActions(sim.view(later), rival, this.#replies);
  }

  /** Its own safety after the worst reply, less the rival's after an average one that is not suicide. */
  #valueOf(
    now: BombermanSim,
    view: BombermanView,
    move: number,
    rival: number,
    replies: readonly number[],
    toBeat: number,
  ): number {
    const judge = this.#judge;
    let worst = 0;
    let theirSum = 0;
    let sensible = 0;
    for (const reply of replies) {
      const later = this.#playStride(now, view, move, rival, reply);
      judge.weigh(later, later.players[this.#seat], later.players[rival]);
      const lostLives = view.players[this.#seat].lives - later.players[this.#seat].lives;
      worst = Math.min(worst, lostLives > 0 ? 2 * DOOMED : judge.mine);
      if (worst + KILL <= toBeat) return worst;
      if (judge.theirs <= DOOMED) continue;
      theirSum += judge.theirs;
      sensible++;
    }
    return worst + (sensible > 0 ? -theirSum / sensible : KILL);
  }

  /** The view once a move has run its course, with the reply made as soon as it can be. */
  #playStride(
    now: BombermanSim,
    { players }: BombermanView,
    move: number,
    rival: number,
    reply: number,
  ): BombermanView {
    const { sim, view } = this.#copyOf(now);
    const actions = this.#actions.fill(Action.Idle);
    for (let tick = 0; tick < players[this.#seat].moveTicks; tick++) {
      actions[this.#seat] = tick === 0 ? move : Action.Idle;
      if (rival !== NO_RIVAL)
        actions[rival] = tick === players[rival].strideTicksLeft ? reply : Action.Idle;
      sim.advance(actions);
    }
    return sim.view(view);
  }

  #copyOf(sim: BombermanSim): { sim: BombermanSim; view: BombermanView } {
    this.#future ??= { sim: sim.clone(), view: sim.view() };
    this.#future.sim.copyFrom(sim);
    return this.#future;
  }
}
