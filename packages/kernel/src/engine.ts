// The private half of a game's definition: what the kernel needs in order to record the game. A
// game refers only to this half, so a bundle that loads no replay leaves the loading code out.

import type { GameDefinition, GameTypes, Sim } from './contract.ts';
import { badOption } from './error.ts';

type Shared = 'name' | 'rules' | 'parseOptions' | 'result' | 'formatView';

/** A step as it is stored: a 32-bit word, or a list of them if `Engine.stepWords` is above 1. */
export type StepCode = number | readonly number[];

export interface Engine<T extends GameTypes, Code extends StepCode = StepCode>
  extends Pick<GameDefinition<T>, Shared> {
  /** Timed steps may carry the host's clock. Untimed ones are ticks, and are run-length coded. */
  readonly timed: boolean;
  createSim(config: T['config']): Sim<T>;
  /** Plays a step on a sim that `createSim` made. A refusal changes nothing. */
  applyStep(
    sim: Sim<T>,
    code: Code,
    at: number | undefined,
    events?: T['event'][],
  ): T['refusal'] | undefined;
  /** A step as a replay spells it. The text holds no `*` and no `+`. */
  formatStep(code: Code, config: T['config']): string;
  parseStep(text: string, config: T['config']): Code | undefined;
  /** How many words each step of a game takes. One unless given. */
  stepWords?(config: T['config']): number;
  /** Steps between two digests. It grows with the state, so that loading stays linear. */
  checkpointInterval(config: T['config']): number;
  /** What the latest step cost, in units of about 10 ns, if steps can differ greatly. */
  workOf?(sim: Sim<T>): number;
  /** Which seat's move got a round of moves refused. Needed only with several seats. */
  findRefusedSeat?(moves: readonly T['move'][]): number;
}

// Registered, so that each engine's copy of the kernel can open the other's definition.
const ENGINE = /* @__PURE__ */ Symbol.for('@games/engine');

type WithEngine<T extends GameTypes> = GameDefinition<T> & { readonly [ENGINE]?: Engine<T> };

export function defineGame<T extends GameTypes>(
  engine: Engine<T>,
  rest: Omit<GameDefinition<T>, Shared>,
): GameDefinition<T> {
  const { name, rules, parseOptions, result, formatView } = engine;
  return Object.freeze({
    name,
    rules,
    parseOptions,
    result,
    formatView,
    ...rest,
    [ENGINE]: engine,
  });
}

/** Throws for anything that `defineGame` did not make. */
export function engineOf<T extends GameTypes>(definition: WithEngine<T>): Engine<T> {
  const engine = definition?.[ENGINE];
  if (!engine) throw badOption('the first argument', "a game's definition", definition);
  return engine;
}
