// The hunter: a rule-based bot that flees, destroys blocks, collects and attacks. Each kind of game
// has its own tactics, which take a view and return an action.

import type { BotContext } from '@games/kernel';
import { toInput } from '../../game/inputs.ts';
import { Action } from '../../rules/actions.ts';
import { isPartyGame } from '../../setup/setup.ts';
import type { BombermanBot, BombermanTypes, BombermanView, PlayerView } from '../../types.ts';
import { checkConfig, playerIn } from '../checks.ts';
import { ClassicPlanner } from '../classic/planner.ts';
import { SIDES } from '../constants.ts';
import { shuffledRange } from '../nav-grid.ts';
import { BattleTactics } from './battle-tactics.ts';
import { PartyTactics } from './party-tactics.ts';

/** How many goals it tries for a decision in the classic game. */
const CLASSIC_TRIALS = 4;

export interface Tactics {
  /** `me` must be in the game, and at a tile's centre. */
  decide(view: BombermanView, me: PlayerView): number;
  /** For a caller that did something other than what `decide` said. */
  forgetPlan(): void;
}

/** Flees, destroys blocks, collects and attacks. */
export const hunter: BombermanBot = (context) => toBot(createTactics(context), context.seat);

export function createTactics(context: BotContext<BombermanTypes>): Tactics {
  const { config, rng } = context;
  checkConfig(config);
  if (isPartyGame(config)) return new PartyTactics(context);
  if (config.mode === 'battle') return new BattleTactics(context);
  // The two unused shuffles advance the random stream. Without them, each seed's game would change.
  shuffledRange(SIDES, rng);
  const planner = new ClassicPlanner(context, CLASSIC_TRIALS);
  shuffledRange(config.players, rng);
  return planner;
}

/** A bot that asks for a decision whenever its player is in the game, and at a tile's centre. */
export function toBot(tactics: Pick<Tactics, 'decide'>, seat: number): ReturnType<BombermanBot> {
  return (view) => {
    const me = playerIn(view, seat);
    return toInput(me.lives === 0 || me.strideTicks > 0 ? Action.Idle : tactics.decide(view, me));
  };
}
