// The same bot as a program of its own, which speaks the protocol in docs/reference/bot-protocol.md:
//   games simulate minesweeper --bot 'exec:npx tsx examples/bots/minesweeper-program.ts'

import { createInterface } from 'node:readline';
import type { MinesweeperView } from '@games/minesweeper-core';
import { chooseMove } from './minesweeper.ts';

type Message = { protocol: number } | { turns: { view: MinesweeperView; random: number }[] };

for await (const line of createInterface({ input: process.stdin })) {
  const message: Message = JSON.parse(line);
  const answer =
    'protocol' in message
      ? { protocol: 1 }
      : { moves: message.turns.map(({ view, random }) => chooseMove(view.rows, random)) };
  console.log(JSON.stringify(answer));
}
