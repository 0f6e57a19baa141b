// A score server that keeps the seed, and so the mines, to itself until a game is over.
//
//   POST /games                 → { id, view }
//   POST /games/ID/commands     a command → { result, view }, and `replay` once the game is over
//   POST /games/ID/score        that replay → { elapsedMs }
//
// Run it with `npx tsx score-server.ts`. A real one would also expire games and limit its callers.

import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { isDeepStrictEqual } from 'node:util';
import {
  createMinesweeper,
  GameError,
  loadMinesweeper,
  type MinesweeperCommand,
  type MinesweeperGame,
} from '@games/minesweeper-core';

const LIMITS = { maxBytes: 100_000, maxSteps: 5000 };

class BadRequest extends Error {}

export function createScoreServer(): Server {
  const games = new Map<string, MinesweeperGame>();

  function answer(path: string, body: string): unknown {
    if (path === '/games') {
      const [id, game] = [randomUUID(), createMinesweeper({ preset: 'easy' })];
      games.set(id, game);
      return { id, view: game.view() };
    }
    const [, id = '', action] = /^\/games\/(.+)\/(commands|score)$/.exec(path) ?? [];
    const game = games.get(id);
    if (!game) throw new BadRequest('there is no such game');
    if (action === 'commands') return play(game, JSON.parse(body));
    const score = verify(game, body);
    games.delete(id);
    return score;
  }

  return createServer(async (request, response) => {
    try {
      response.end(JSON.stringify(answer(request.url ?? '', await readBody(request))));
    } catch (error) {
      const isBadRequest = [BadRequest, GameError, SyntaxError].some(
        (kind) => error instanceof kind,
      );
      response.statusCode = isBadRequest ? 400 : 500;
      response.end(JSON.stringify({ error: isBadRequest ? (error as Error).message : 'failed' }));
    }
  });
}

function play(game: MinesweeperGame, command: MinesweeperCommand): unknown {
  // The server's clock counts, whatever the player's says.
  const result = game.command({ ...command, at: Math.round(performance.now()) });
  const isOver = game.status === 'won' || game.status === 'lost';
  return { result, view: game.view(), replay: isOver ? game.toReplay() : undefined };
}

function verify(issued: MinesweeperGame, replay: string): { elapsedMs: number } {
  // Loading proves that the moves are legal, and that they lead to the stated result.
  const submitted = loadMinesweeper(replay, LIMITS);
  if (!isDeepStrictEqual(submitted.config, issued.config)) {
    throw new BadRequest('this is not the board that was issued');
  }
  // A finished game gives its seed away, so anyone could play it again, better.
  if (!isDeepStrictEqual(submitted.toReplay().moves, issued.toReplay().moves)) {
    throw new BadRequest('these are not the moves that were played');
  }
  if (submitted.status !== 'won') throw new BadRequest('only a win scores');
  return { elapsedMs: submitted.view().elapsedMs };
}

async function readBody(request: IncomingMessage): Promise<string> {
  let body = '';
  for await (const chunk of request.setEncoding('utf8')) {
    if (body.length <= LIMITS.maxBytes) body += chunk;
  }
  if (body.length > LIMITS.maxBytes) throw new BadRequest('the request is too large');
  return body;
}

if (process.argv[1] === import.meta.filename) {
  createScoreServer().listen(8080, '127.0.0.1', () => console.log('http://127.0.0.1:8080'));
}
