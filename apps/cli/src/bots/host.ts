// The entry point of a process that plays one module through the bot protocol. A tournament runs
// each module in this way, so that it shares nothing with the game or with another entry.

import { createInterface } from 'node:readline';
import { type AsyncBot, createRng } from '@games/kernel/contract';
import { messageOf } from '../errors.ts';
import { loadGame } from '../games/registry.ts';
import { describeFailure, isPromise, loadModuleBot } from './module.ts';
import { sendOutputToStderr } from './processes.ts';
import { PROTOCOL, type ProgramSettings, type Turn } from './protocol.ts';

type Player = ReturnType<AsyncBot>;

const [path, cache] = process.argv.slice(2) as [string, string?];
const send = process.stdout.write.bind(process.stdout);
sendOutputToStderr();
process.on('unhandledRejection', (error) => console.error(error));
process.on('uncaughtException', (error) => {
  console.error(error);
  exitWith(describeFailure(error, path));
});

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const { game, config }: ProgramSettings['greeting'] = JSON.parse(
  (await lines.next()).value ?? '{}',
);
const engine = { loadModules: async () => (await loadGame(game)).loadModules() };
const bot = await loadModuleBot(engine, path, cache).catch((error: unknown) =>
  exitWith(messageOf(error)),
);
const players = new Map<number, Player>();
send(`${JSON.stringify({ protocol: PROTOCOL })}\n`);

for await (const line of lines) {
  const { turns, ended }: { turns: Turn[]; ended: number[] } = JSON.parse(line);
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
  send(`{"moves":[${moves}]}\n`);
}
// A timer that the module left must not keep the process alive.
process.exit();

/** The last line on stderr is taken for the reason of the forfeit. */
function exitWith(reason: string): never {
  console.error(reason);
  process.exit(1);
}
