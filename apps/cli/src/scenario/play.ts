// Plays a scenario's steps on its engine, and finds the first one that does not go as expected.

import { type Game, type GameDefinition, GameError, type MoveResult } from '@games/kernel/contract';
import type { ScenarioMove } from '../games/plugin.ts';
import { findMismatches, type Mismatch } from './match.ts';
import type { Scenario, Step } from './scenario.ts';
import type { Path } from './yaml.ts';

const MAX_FAILURES = 20;

export interface Failure {
  line: number;
  /** What was checked, such as `players.0.lives`. */
  what: string;
  expected: unknown;
  actual: unknown;
}

export interface Verdict {
  /** Those of the first step that has any. None means that the scenario passed. */
  failures: Failure[];
  board?: string;
}

export function playScenario({ plugin, config, refused, steps, lineOf }: Scenario): Verdict {
  const locate = (around: Path, { path, expected, actual }: Mismatch): Failure => ({
    line: lineOf([...around, ...path]),
    what: path.slice(path[0] === 'expect' ? 1 : 0).join('.'),
    expected,
    actual,
  });
  if (config instanceof GameError || refused !== undefined) {
    const error = config instanceof GameError ? config : undefined;
    const isMet = error?.code === refused || error?.message.includes(refused ?? '');
    const mismatch = { path: ['refused'], expected: refused, actual: error?.message ?? 'accepted' };
    return { failures: isMet ? [] : [locate([], mismatch)] };
  }

  const game = plugin.definition.create(config);
  for (const [at, step] of steps.entries()) {
    const failures = playStep(plugin.definition, game, step)
      .slice(0, MAX_FAILURES)
      .map((each) => locate(['steps', at], each));
    if (failures.length > 0) return { failures, board: game.toText() };
  }
  return { failures: [] };
}

function playStep(definition: GameDefinition, game: Game, step: Step): Mismatch[] {
  const { move, refused, events, expect, seat } = step;
  const result = move && playMove(definition, game, move);
  if (result && refused?.toLowerCase() !== (result.ok ? undefined : result.code)) {
    const actual = result.ok ? 'accepted' : `${result.code}: ${result.message}`;
    return [{ path: [refused ? 'refused' : 'move'], expected: refused ?? 'accepted', actual }];
  }
  const view = (): unknown => (seat === undefined ? game.view() : game.viewFor(seat));
  return [
    ...(events && result?.ok ? matchEvents(events, result.events) : []),
    ...(expect ? findMismatches(expect, view(), ['expect']) : []),
  ];
}

function playMove(
  definition: GameDefinition,
  game: Game,
  { step, hold }: ScenarioMove,
): MoveResult {
  const first = definition.play(game, step);
  for (let held = 0; first.ok && hold && held < hold.times; held++) {
    const next = definition.play(game, hold.step);
    // The same input was taken a tick ago, so only the end of the game can refuse it.
    if (!next.ok) break;
    first.events.push(...next.events);
  }
  return first;
}

/** An event may be given by its type alone. */
function matchEvents(given: NonNullable<Step['events']>, actual: { type: string }[]): Mismatch[] {
  const expected = given.map((event) => (typeof event === 'string' ? { type: event } : event));
  if (expected.length === actual.length) return findMismatches(expected, actual, ['events']);
  const types = (events: { type?: unknown }[]): string =>
    `[${events.map(({ type }) => type ?? '…').join(', ')}]`;
  return [{ path: ['events'], expected: types(expected), actual: types(actual) }];
}
