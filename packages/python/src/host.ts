// The Node program that `games_env` starts. Its first request says whether it runs a batch of games
// or serves a policy, and it answers each request with one frame.

import { GameError } from '@games/bomberman-core';
import { type BatchRequest, hostBatch } from './batch.ts';
import { Kind, readFrame, writeJson } from './frames.ts';
import { type Greeting, hostPolicy, type PolicyRequest } from './policy.ts';

type FirstRequest =
  | { call: 'create'; game: string; settings: object }
  | { call: 'serve'; greeting: Greeting; settings: object };

let answer = (request: unknown): void | Promise<void> => {
  const first = request as FirstRequest;
  if (first.call === 'create') {
    const batch = hostBatch(first.game, first.settings);
    answer = (next) => batch(next as BatchRequest);
  } else {
    const policy = hostPolicy(first.greeting, first.settings);
    answer = (next) => policy(next as PolicyRequest);
  }
};

// Ctrl+C reaches the whole process group. It is for Python to handle.
process.on('SIGINT', () => {});

for (;;) {
  try {
    await answer(readFrame());
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    writeJson(error.message, Kind.Error);
  }
}
