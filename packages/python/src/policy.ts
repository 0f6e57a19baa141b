// Turns the bot protocol's views into observations for `games_env/_serve.py`, and its actions into
// moves. A message takes three requests: its turns, their observations, and their actions.

import { type AsyncBot, createRng, type GameTypes } from '@games/bomberman-core';
import { Kind, writeFrame, writeJson } from './frames.ts';
import { findGame } from './games.ts';

export interface Greeting {
  game: string;
  config: object;
}

interface Message {
  turns: { id: number; seat: number; view: GameTypes['view'] }[];
  ended?: number[];
}

export type PolicyRequest =
  | { call: 'turns'; line: string }
  | { call: 'observations' }
  | { call: 'actions'; actions: unknown[] };

interface Question {
  observation: Uint8Array;
  mask: Uint8Array;
  resolve(action: number): void;
}

export function hostPolicy(
  { game, config }: Greeting,
  settings: object,
): (request: PolicyRequest) => Promise<void> {
  // A turn that falls within a frame skip asks no question.
  const questions: Question[] = [];
  const bot = findGame(game).createPolicyBot(
    (observation, mask) => new Promise((resolve) => questions.push({ observation, mask, resolve })),
    settings,
  );
  const players = new Map<number, ReturnType<AsyncBot>>();
  let moves: Promise<unknown>[] = [];
  writeJson(null);

  async function takeTurn({ id, seat, view }: Message['turns'][number]): Promise<unknown> {
    const player = players.get(id) ?? bot({ seat, config, rng: createRng(id) });
    players.set(id, player);
    return player(view);
  }

  return async (request) => {
    if (request.call === 'turns') {
      const { turns, ended = [] }: Message = JSON.parse(request.line);
      for (const id of ended) players.delete(id);
      moves = turns.map((turn) => takeTurn(turn).catch(({ message }) => ({ error: message })));
      const { width = 1, height = 1 } = turns[0]?.view ?? {};
      const planes = (questions[0]?.observation.length ?? 0) / (width * height);
      const actionCount = questions[0]?.mask.length ?? 0;
      writeJson({ shape: [questions.length, planes, height, width], actionCount });
    } else if (request.call === 'observations') {
      const observations = questions.map(({ observation }) => observation);
      writeFrame(Kind.Arrays, [...observations, ...questions.map(({ mask }) => mask)]);
    } else {
      // The bot checks each action, and a wrong one fails in its own game only.
      for (const [at, { resolve }] of questions.splice(0).entries())
        resolve(request.actions[at] as number);
      writeJson(await Promise.all(moves));
    }
  };
}
