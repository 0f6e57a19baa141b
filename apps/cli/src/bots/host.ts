// The entry point of a process that plays one module for a tournament, so that it shares nothing with
// the game or with another entry. It speaks the bot protocol.

import { Readable } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import { setImmediate } from 'node:timers/promises';
import { type AsyncBot, createRng } from '@games/kernel/contract';
import { messageOf } from '../errors.ts';
import { loadGame } from '../games/registry.ts';
import { readSome, writeFully } from '../io/system.ts';
import { describeFailure, isPromise, loadModuleBot } from './module.ts';
import { endChildProcessesOnExit, sendOutputToStderr } from './processes.ts';
import type { Greeting, Turn } from './protocol.ts';

type Player = ReturnType<AsyncBot>;

const [STDIN, STDOUT] = [0, 1];
const chunk = Buffer.alloc(65_536);
const decoder = new StringDecoder();

const path = process.argv[2] as string;
const send = (line: string): void => writeFully(STDOUT, `${line}\n`);
// Opening the real stream, as importing `node:process` does, would make its reads non-blocking.
Object.defineProperty(process, 'stdin', { value: Readable.from([]) });
sendOutputToStderr();
endChildProcessesOnExit();

// An exception in a timer or a callback may belong to any game, so it costs none. But if nothing is
// left to run while an answer is awaited, that answer will never come.
let strayError: unknown = 'it returned a promise that never settles';
process.on('uncaughtException', (error) => {
  console.error(error);
  strayError = error;
});
process.on('beforeExit', () => exitWith(describeFailure(strayError, path)));

// All games share the config, so it is frozen, as the engine's own is.
const greeting: Greeting = JSON.parse(receive(), (_, value) => Object.freeze(value));
const { config } = greeting;
const engine = { loadModules: async () => (await loadGame(greeting.game)).loadModules() };
const bot = await loadModuleBot(engine, path, greeting.compiled).catch((error: unknown) =>
  exitWith(messageOf(error)),
);
const players = new Map<number, Player>();
send(JSON.stringify({ protocol: greeting.protocol }));

for (;;) {
  const { turns, ended }: { turns: Turn[]; ended: number[] } = JSON.parse(receive());
  for (const id of ended) players.delete(id);
  const moves: string[] = [];
  for (const { id, seat, random, view } of turns) {
    try {
      const player = players.get(id) ?? bot({ seat, config, rng: createRng(random) });
      players.set(id, player);
      const move = player(view as Parameters<Player>[0]);
      moves.push(JSON.stringify(isPromise(move) ? await move : move) ?? 'null');
    } catch (error) {
      console.error(error);
      moves.push(JSON.stringify({ error: describeFailure(error, path) }));
    }
  }
  send(`{"moves":[${moves}]}`);
  // Reading blocks, so this is when the module's timers and callbacks can run.
  await setImmediate();
}

/** Blocks until the next line has come, which is faster than a stream. One is sent at a time. */
function receive(): string {
  let line = '';
  while (!line.endsWith('\n')) {
    const length = readSome(STDIN, chunk);
    // A timer that the module left must not keep the process alive.
    if (length === 0) process.exit();
    line += decoder.write(chunk.subarray(0, length));
  }
  return line;
}

/** The last line on stderr is taken for the reason of the forfeit. */
function exitWith(reason: string): never {
  console.error(reason);
  process.exit(1);
}
