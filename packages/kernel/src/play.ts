import {
  type AsyncBot,
  type Game,
  type GameDefinition,
  type GameTypes,
  isOver,
} from './contract.ts';
import { engineOf } from './engine.ts';
import { quote } from './error.ts';
import { badOption, readInteger, readRecord } from './options.ts';
import { createRng } from './rng.ts';

export type Outcome = 'won' | 'lost' | 'draw' | 'timeout' | 'error';

export interface PlayOptions<T extends GameTypes = GameTypes> {
  options?: T['options'];
  /** One bot for all seats, or one for each. */
  bots: readonly AsyncBot<T>[];
  /** Ends the game as a `timeout`. 100,000 unless given, since some games can last for ever. */
  maxSteps?: number;
}

export interface PlayedGame<T extends GameTypes = GameTypes> {
  /** As the bots left it, for its view, digest or replay. */
  game: Game<T>;
  outcome: Outcome;
  steps: number;
  winner: number | null;
  scores: number[];
  /** What a bot did wrong, when the outcome is `error`. */
  error?: string;
}

const DEFAULT_MAX_STEPS = 100_000;

/** Plays one game with bots. A bot that throws or makes a refused move ends it as an `error`. */
export async function playGame<T extends GameTypes>(
  definition: GameDefinition<T>,
  settings: PlayOptions<T>,
): Promise<PlayedGame<T>> {
  const engine = engineOf(definition);
  const given = readRecord('settings', settings, ['options', 'bots', 'maxSteps']);
  const maxSteps = readInteger('maxSteps', given.maxSteps, 0, 2 ** 31, DEFAULT_MAX_STEPS);
  const game = definition.create(settings?.options);
  const bots = seatBots(settings?.bots, definition.seats(game.config));

  const error = await playOut(definition, game, bots, maxSteps);
  const { status, winner, scores } = engine.result(game.view());
  const played = { game, steps: game.steps, winner, scores };
  if (error !== undefined) return { ...played, outcome: 'error', error };
  return { ...played, outcome: status === 'ready' || status === 'playing' ? 'timeout' : status };
}

function seatBots<Bot>(bots: readonly Bot[], seats: number): readonly Bot[] {
  const fits = Array.isArray(bots) && (bots.length === 1 || bots.length === seats);
  if (!fits) throw badOption('bots', `a list of one bot, or one for each seat (${seats})`, bots);
  return Array.from({ length: seats }, (_, seat) => {
    const bot = bots[seat % bots.length];
    if (typeof bot !== 'function') throw badOption(`bots[${seat}]`, 'a function', bot);
    return bot;
  });
}

/** Plays to the end or to `maxSteps`, and returns what a bot did wrong, if one did. */
async function playOut<T extends GameTypes>(
  definition: GameDefinition<T>,
  game: Game<T>,
  bots: readonly AsyncBot<T>[],
  maxSteps: number,
): Promise<string | undefined> {
  const goesOn = (): boolean => !isOver(game.status) && game.steps < maxSteps;
  const config = definition.publicConfig(game.config);
  const players: ReturnType<AsyncBot<T>>[] = [];
  const moves: T['move'][] = [];
  while (goesOn()) {
    for (let seat = 0; seat < bots.length; seat++) {
      try {
        players[seat] ??= bots[seat]({ seat, config, rng: createRng(game.seed, `bot ${seat}`) });
        const move = players[seat](game.view());
        // Waiting only when there is a promise keeps plain bots at full speed.
        moves[seat] = isPromise(move) ? await move : move;
      } catch (error) {
        const reason = error instanceof Error ? error.message : quote(error);
        return `the bot in seat ${seat} failed: ${reason}`;
      }
    }
    const steps = definition.toSteps(moves);
    if (steps.length === 0) return 'the bot answered with an empty list of moves';
    for (let index = 0; index < steps.length && goesOn(); index++) {
      const result = definition.play(game, steps[index]);
      if (!result.ok) return `a bot's move was refused (${result.code}): ${result.message}`;
    }
  }
  return undefined;
}

function isPromise(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';
}
