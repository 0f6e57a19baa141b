// What every game must do, as tests. Each engine runs them; none ships them.

import { describe, expect, it } from 'vitest';
import { type Game, type GameDefinition, type GameTypes, isOver } from './contract.ts';
import { GameError } from './error.ts';
import { playGame } from './play.ts';
import { createRng, type Rng } from './random/rng.ts';
import { openReplay } from './replay/viewer.ts';

/** Games that differ in their hidden parts alone, and steps that keep them looking alike. */
export interface Lookalikes<T extends GameTypes> {
  options: readonly T['options'][];
  steps: readonly T['step'][];
}

export interface Subject<T extends GameTypes> {
  definition: GameDefinition<T>;
  /** The kinds of game to try, without seeds. */
  options: readonly T['options'][];
  /** A step that the rules accept. */
  randomStep(view: T['view'], rng: Rng): T['step'];
  /** The same step for the fast tier: an integer for each seat. */
  toActions(step: T['step'], seats: number): number[];
  /** Steps that the rules refuse in each of those games. */
  refusedSteps: readonly unknown[];
  lookalikes: readonly Lookalikes<T>[];
  /** Where to stop a game that has not ended. 150 unless given. */
  maxSteps?: number;
}

/** A game played at random, with all that it showed after each number of steps. */
interface Playthrough<T extends GameTypes> {
  game: Game<T>;
  steps: T['step'][];
  events: T['event'][][];
  states: { digest: string; view: T['view'] }[];
}

const SEEDS = ['hidden-seed-one', 'hidden-seed-two', 'hidden-seed-three'];

function stateOf<T extends GameTypes>(game: Pick<Game<T>, 'digest' | 'view'>) {
  return { digest: game.digest(), view: game.view() };
}

function play<T extends GameTypes>({ definition }: Subject<T>, game: Game<T>, step: T['step']) {
  const result = definition.play(game, step);
  if (!result.ok) throw new Error(`${JSON.stringify(step)} was refused: ${result.message}`);
  return result.events;
}

function* playthroughs<T extends GameTypes>(subject: Subject<T>): Generator<Playthrough<T>> {
  for (const options of subject.options) {
    for (const seed of SEEDS) {
      const game = subject.definition.create({ ...options, seed });
      const rng = createRng(seed, 'conformance');
      const played: Playthrough<T> = { game, steps: [], events: [], states: [stateOf(game)] };
      while (!isOver(game.status) && game.steps < (subject.maxSteps ?? 150)) {
        const step = subject.randomStep(game.view(), rng);
        played.steps.push(step);
        played.events.push(play(subject, game, step));
        played.states.push(stateOf(game));
      }
      yield played;
    }
  }
}

function sameSeedSameGame<T extends GameTypes>(subject: Subject<T>): void {
  for (const { game, steps, events, states } of playthroughs(subject)) {
    const again = subject.definition.create(JSON.parse(JSON.stringify(game.config)));
    expect(again.config).toEqual(game.config);
    expect(stateOf(again)).toEqual(states[0]);
    steps.forEach((step, index) => {
      expect(play(subject, again, step)).toEqual(events[index]);
      expect(stateOf(again)).toEqual(states[index + 1]);
    });
    expect(again.toReplay()).toEqual(game.toReplay());
  }
}

function savesAndLoads<T extends GameTypes>(subject: Subject<T>): void {
  const { definition } = subject;
  for (const { game, steps, states } of playthroughs(subject)) {
    let resumed = definition.create(game.config);
    states.forEach((state, index) => {
      if (index > 0) play(subject, resumed, steps[index - 1]);
      resumed = definition.load(JSON.stringify(resumed.toReplay()));
      expect(stateOf(resumed)).toEqual(state);
    });
    expect(resumed.toReplay()).toEqual(game.toReplay());
  }
}

function rollsBack<T extends GameTypes>(subject: Subject<T>): void {
  for (const { game, steps, events, states } of playthroughs(subject)) {
    const again = subject.definition.create(game.config);
    steps.forEach((step, index) => {
      play(subject, again, step);
      expect(again.undo()).toBe(1);
      expect(stateOf(again)).toEqual(states[index]);
      expect(play(subject, again, step)).toEqual(events[index]);
    });
    expect(again.toReplay()).toEqual(game.toReplay());
    const viewer = openReplay(subject.definition, game.toReplay());
    for (let step = steps.length; step >= 0; step--) {
      expect({ view: viewer.seek(step), digest: viewer.digest() }).toEqual(states[step]);
    }
  }
}

function fastTierAgrees<T extends GameTypes>(subject: Subject<T>): void {
  const { definition } = subject;
  for (const { game, steps, events, states } of playthroughs(subject)) {
    const sim = game.toSim();
    const saved = definition.create({ ...game.config, seed: 'another' }).toSim();
    const reused = sim.view();
    sim.reset(game.seed);
    steps.forEach((step, index) => {
      const actions = subject.toActions(step, definition.seats(game.config));
      saved.copyFrom(sim);
      expect(sim.advance(actions)).toBeUndefined();
      expect(sim.digest()).toBe(states[index + 1].digest);
      sim.copyFrom(saved);
      const seen: T['event'][] = [];
      sim.advance(actions, seen);
      expect(seen).toEqual(events[index]);
      expect(sim.view(reused)).toStrictEqual(sim.clone().view());
    });
    expect(stateOf(game)).toEqual(states.at(-1));
  }
}

function refusalsChangeNothing<T extends GameTypes>(subject: Subject<T>): void {
  for (const { game, steps, states } of playthroughs(subject)) {
    const again = subject.definition.create(game.config);
    states.forEach((state, index) => {
      if (index > 0) play(subject, again, steps[index - 1]);
      const tooLate = isOver(again.status) ? steps.slice(0, 1) : [];
      for (const refused of [...subject.refusedSteps, ...tooLate]) {
        expect(subject.definition.play(again, refused).ok).toBe(false);
      }
      expect(stateOf(again)).toEqual(state);
    });
    expect(again.toReplay()).toEqual(game.toReplay());
  }
}

function wrongArgumentsChangeNothing<T extends GameTypes>(subject: Subject<T>): void {
  for (const { game, steps, states } of playthroughs(subject)) {
    const sim = subject.definition.create(game.config).toSim();
    const actions = subject.toActions(steps[0], subject.definition.seats(game.config));
    for (const wrong of [null, true, 'text', {}] as never[]) {
      expect(sim.advance(wrong)).toBeTypeOf('string');
      expect(sim.advance(actions, wrong)).toBeTypeOf('string');
      expect(() => sim.copyFrom(wrong)).toThrow(GameError);
      expect(() => sim.view(wrong)).toThrow(GameError);
    }
    expect(stateOf(sim)).toEqual(states[0]);
  }
}

function vandalise(value: unknown): void {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    vandalise(inner);
    Reflect.set(value, key, 'spoilt');
  }
}

function viewsShareNothing<T extends GameTypes>(subject: Subject<T>): void {
  for (const { game, states } of playthroughs(subject)) {
    for (const { view } of states) expect(JSON.parse(JSON.stringify(view))).toStrictEqual(view);
    const before = JSON.stringify([game.view(), game.toReplay()]);
    vandalise([game.view(), game.toReplay(), game.config, states]);
    expect(JSON.stringify([game.view(), game.toReplay()])).toBe(before);
  }
}

function viewsHideSecrets<T extends GameTypes>(subject: Subject<T>): void {
  for (const { game, states, events } of playthroughs(subject)) {
    expect(JSON.stringify([states.map(({ view }) => view), events])).not.toContain(game.seed);
  }
  for (const { options, steps } of subject.lookalikes) {
    const games = options.map((each) => subject.definition.create(each));
    const sights = games.map((game) => [
      game.view(),
      ...steps.map((step) => [play(subject, game, step), game.view(), game.toText()]),
    ]);
    expect(new Set(games.map((game) => game.digest())).size).toBe(games.length);
    for (const sight of sights) expect(sight).toEqual(sights[0]);
  }
}

async function botsGetNoSecrets<T extends GameTypes>(subject: Subject<T>): Promise<void> {
  const handedTo = async (options: T['options']): Promise<string> => {
    const handed: unknown[] = [];
    const spy = (context: unknown) => (view: unknown) => handed.push(context, view);
    await playGame(subject.definition, { options, bots: [spy], maxSteps: 1 });
    return JSON.stringify(handed);
  };
  for (const options of subject.options) {
    expect(await handedTo({ ...options, seed: SEEDS[0] })).not.toContain(SEEDS[0]);
  }
  for (const { options } of subject.lookalikes) {
    expect(new Set(await Promise.all(options.map(handedTo))).size).toBe(1);
  }
}

export const CHECKS = {
  'the same seed gives the same game': sameSeedSameGame,
  'saves and loads at any point': savesAndLoads,
  'rolls back and replays every step': rollsBack,
  'the fast tier plays the same game': fastTierAgrees,
  'a refused move changes nothing': refusalsChangeNothing,
  'wrong arguments to the fast tier change nothing': wrongArgumentsChangeNothing,
  'a view is plain JSON that shares nothing': viewsShareNothing,
  'a view reveals nothing hidden': viewsHideSecrets,
  "a bot's config reveals nothing hidden": botsGetNoSecrets,
};

export function describeConformance<T extends GameTypes>(subject: Subject<T>): void {
  describe(`${subject.definition.name} meets the contract`, () => {
    for (const [name, check] of Object.entries(CHECKS)) it(name, () => check(subject));
  });
}
