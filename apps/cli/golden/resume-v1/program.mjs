import { createInterface } from 'node:readline';
import { choose } from './choose.mjs';
for await (const line of createInterface({ input: process.stdin })) {
  const { protocol, turns } = JSON.parse(line);
  console.log(JSON.stringify(protocol ? { protocol } : { moves: turns.map(({ random }) => choose(random)) }));
}
