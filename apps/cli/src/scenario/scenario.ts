// Turns one YAML document into a scenario: its game, its checked options and its parsed moves.

import { GameError, type GameTypes } from '@games/kernel/contract';
import { isUserError } from '../errors.ts';
import { parseConfig, spellOptions } from '../games/options.ts';
import type { GamePlugin, ScenarioMove } from '../games/plugin.ts';
import { loadGame } from '../games/registry.ts';
import { isRecord } from '../io/json.ts';
import { count, quote } from '../io/text.ts';
import { MAX_SCENARIO_STEPS } from '../limits.ts';
import { checkShape, type StepShape } from './shape.ts';
import { type Path, ScenarioError, type SourceDocument } from './yaml.ts';

const DEFAULT_SEED = 'scenario';

export interface Step extends Omit<StepShape, 'move'> {
  move?: ScenarioMove;
}

/** A scenario that has been checked, and is ready to be played. */
export interface Scenario {
  name: string | undefined;
  plugin: GamePlugin;
  /** The options, or why the engine refuses them, in a scenario that expects it to. */
  config: GameTypes['config'] | GameError;
  refused: string | undefined;
  steps: Step[];
  lineOf(path: Path): number;
}

export async function parseScenario(source: SourceDocument): Promise<Scenario> {
  const { lineOf } = source;
  const { name, game, seed, options: given = {}, refused, steps } = checkShape(source);
  const plugin = await atLine(lineOf(['game']), () => loadGame(game));
  const options = await atLine(lineOf(['options']), () => spellOptions(plugin, given));
  if (seed !== undefined && 'seed' in options) {
    throw new ScenarioError(lineOf(['seed']), 'seed is given twice: here and in options');
  }
  const config = tryConfig(plugin, { seed: seed ?? DEFAULT_SEED, ...options });
  if (config instanceof GameError && refused === undefined) {
    throw new ScenarioError(
      lineOf(['options', ...findFaultyOption(config, options)]),
      config.message,
    );
  }
  const seats = config instanceof GameError ? Infinity : plugin.definition.seats(config);
  const odd = steps.findIndex(({ seat = 0 }) => seat >= seats);
  if (odd >= 0) {
    const problem = `seat must be from 0 to ${seats - 1}, got ${steps[odd]?.seat}`;
    throw new ScenarioError(lineOf(['steps', odd, 'seat']), problem);
  }
  return { name, plugin, config, refused, steps: parseSteps(plugin, steps, source), lineOf };
}

async function atLine<Value>(line: number, work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    throw isUserError(error) ? new ScenarioError(line, error.message) : error;
  }
}

function tryConfig(plugin: GamePlugin, options: Record<string, unknown>): Scenario['config'] {
  try {
    return parseConfig(plugin, options);
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
}

/** The path of the option that an error is about: the first one that its message names. */
function findFaultyOption(error: GameError, options: unknown): Path {
  if (!isRecord(options)) return [];
  const words = error.message.split(/\W+/);
  const [, unknownKey] = /^unknown key "(.*?)"/.exec(error.message) ?? [];
  const key = [unknownKey, ...words].find((word) => word && Object.hasOwn(options, word));
  return key ? [key, ...findFaultyOption(error, options[key])] : [];
}

function parseSteps(plugin: GamePlugin, steps: StepShape[], { lineOf }: SourceDocument): Step[] {
  let total = 0;
  return steps.map(({ move: text, ...checks }, at) => {
    if (text === undefined) return checks;
    const fail = (problem: string): ScenarioError =>
      new ScenarioError(lineOf(['steps', at, 'move']), problem);
    const move = plugin.parseMove(text.trim().toLowerCase().replace(/\s+/g, ' '));
    if (!move) {
      throw fail(
        `${quote(text)} is not a move; these are: ${plugin.moveExamples.map(quote).join(', ')}`,
      );
    }
    total += 1 + (move.hold?.times ?? 0);
    if (total > MAX_SCENARIO_STEPS) {
      throw fail(`a scenario may play at most ${count(MAX_SCENARIO_STEPS, 'step')}`);
    }
    return { ...checks, move };
  });
}
