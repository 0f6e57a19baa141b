// Plays one game between bots, for any game's definition.

import { MAX_PLAYED_STEPS } from './constants.ts';
import {
  type AsyncBot,
  type Game,
  type GameDefinition,
  type GameTypes,
  isOver,
} from './contract.ts';
import { engineOf } from './engine.ts';
import { badOption, quote } from './error.ts';
import { createRng } from './random/rng.ts';
import { readBoolean, readInteger, readRecord } from './validate.ts';

export type Outcome = 'won' | 'lost' | 'draw' | 'timeout' | 'error';

export interface PlayOptions<T extends GameTypes = GameTypes> {
  options?: T['options'];
  /** One bot for all seats, or one for each. */
  bots: readonly AsyncBot<T>[];
  /** Ends the game as a `timeout`. 100,000 unless given, since some games can last for ever. */
  maxSteps?: number;
  /** Makes a failing bot resign while the others play on, in a game that has a `resignMove`. */
  forfeit?: boolean;
}

export interface PlayedGame<T extends GameTypes = GameTypes> {
  /** As the bots left it, for its view, digest or replay. */
  game: Game<T>;
  outcome: Outcome;
  steps: number;
  winner: number | null;
  /** Only in a team game: the seats of the team that won, if one did. */
  winners?: number[];
  scores: number[];
  /** What a bot did wrong, when the outcome is `error`. If several failed, the first. */
  error?: string;
  /** The seats of the bots that failed, in rising order, when the outcome is `error`. */
  failed?: number[];
}

/** Plays one game with bots. If one throws or makes a refused move, the outcome is `error`. */
export async function playGame<T extends GameTypes>(
  definition: GameDefinition<T>,
  settings: PlayOptions<T>,
): Promise<PlayedGame<T>> {
  const engine = engineOf(definition);
  const given = readRecord('settings', settings, ['options', 'bots', 'maxSteps', 'forfeit']);
  const maxSteps = readInteger('maxSteps', given.maxSteps, 0, 2 ** 31, MAX_PLAYED_STEPS);
  const resignMove = readBoolean('forfeit', given.forfeit, false) && definition.resignMove;
  const game = definition.create(settings?.options);
  const config = definition.publicConfig(game.config);
  const seats = definition.seats(game.config);
  const bots = settings?.bots;
  if (!Array.isArray(bots) || (bots.length !== 1 && bots.length !== seats)) {
    throw badOption('bots', `a list of one bot, or one for each seat (${seats})`, bots);
  }
  const odd = bots.findIndex((bot) => typeof bot !== 'function');
  if (odd >= 0) throw badOption(`bots[${odd}]`, 'a function', bots[odd]);
  const players: ReturnType<AsyncBot<T>>[] = [];
  const moves: T['move'][] = [];
  const failed: number[] = [];
  let error: string | undefined;

  const goesOn = (): boolean =>
    !isOver(game.status) && game.steps < maxSteps && (!error || !!resignMove);
  const fail = (seat: number, reason: string): void => {
    error ??= reason;
    failed.push(seat);
    players[seat] = () => resignMove;
    moves[seat] = resignMove;
  };
  /** Returns why the moves are refused, if they are. */
  const playMoves = (): string | undefined => {
    const steps = definition.toSteps(moves);
    if (steps.length === 0) return 'the bot answered with an empty list of moves';
    for (let index = 0; index < steps.length && goesOn(); index++) {
      const result = definition.play(game, steps[index]);
      if (!result.ok) return `a bot's move was refused (${result.code}): ${result.message}`;
    }
    return undefined;
  };

  while (goesOn()) {
    for (let seat = 0; seat < seats && (!error || resignMove); seat++) {
      try {
        players[seat] ??= bots[seat % bots.length]({
          seat,
          config,
          rng: createRng(game.seed, `bot ${seat}`),
        });
        const move = players[seat](game.viewFor(seat));
        // Waiting only when there is a promise keeps plain bots at full speed.
        moves[seat] =
          typeof (move as PromiseLike<unknown> | undefined)?.then === 'function'
            ? await move
            : move;
      } catch (thrown) {
        const reason = thrown instanceof Error ? thrown.message : quote(thrown);
        fail(seat, `the bot in seat ${seat} failed: ${reason}`);
      }
    }
    // After a forfeit the round is tried again, with that seat's move replaced.
    while (goesOn()) {
      const refusal = playMoves();
      if (!refusal) break;
      fail(engine.findRefusedSeat?.(moves) ?? 0, refusal);
    }
  }

  const { status, winner, winners, scores } = engine.result(game.view());
  const played = { game, steps: game.steps, winner, ...(winners && { winners }), scores };
  if (error) return { ...played, outcome: 'error', error, failed: failed.sort() };
  return { ...played, outcome: isOver(status) ? status : 'timeout' };
}
