// What the kernel needs in order to record a game. Users see only the definition, so this is free
// to change. It is also all that a game refers to, so a bundle that loads no replay drops that code.

import type { GameDefinition, GameTypes, Sim } from './contract.ts';
import { badOption } from './options.ts';

type Shared = 'name' | 'rules' | 'parseOptions' | 'result' | 'formatView';

/** A step is held as one 31-bit integer, its code. */
export interface Engine<T extends GameTypes> extends Pick<GameDefinition<T>, Shared> {
  /** Timed steps may carry the host's clock. Untimed ones are ticks, and are run-length coded. */
  readonly timed: boolean;
  createSim(config: T['config']): Sim<T>;
  /** Plays a step on a sim that `createSim` made. A refusal changes nothing. */
  applyStep(
    sim: Sim<T>,
    code: number,
    at: number | undefined,
    events?: T['event'][],
  ): T['refusal'] | undefined;
  /** A step as a replay spells it. The text holds no `*` and no `+`. */
  formatStep(code: number, config: T['config']): string;
  parseStep(text: string, config: T['config']): number | undefined;
  /** Steps between two digests. It grows with the state, so that loading stays linear. */
  checkpointInterval(config: T['config']): number;
}

// Registered, so that each engine's copy of the kernel can open the other's definition.
const ENGINE = /* @__PURE__ */ Symbol.for('@games/engine');

type WithEngine<T extends GameTypes> = GameDefinition<T> & { readonly [ENGINE]?: Engine<T> };

export function defineGame<T extends GameTypes>(
  engine: Engine<T>,
  rest: Omit<GameDefinition<T>, Shared>,
): GameDefinition<T> {
  const { name, rules, parseOptions, result, formatView } = engine;
  const shared = { name, rules, parseOptions, result, formatView };
  return Object.freeze({ ...shared, ...rest, [ENGINE]: engine });
}

/** Throws for anything that `defineGame` did not make. */
export function engineOf<T extends GameTypes>(definition: WithEngine<T>): Engine<T> {
  const engine = definition?.[ENGINE];
  if (!engine) throw badOption('the first argument', "a game's definition", definition);
  return engine;
}
