import { existsSync, readFileSync } from 'node:fs';
import { createRng } from '@games/minesweeper-core';
import { parseLines } from '../results/results.fixture.ts';

/** A game on this board takes two reveals, and a faulty bot fails at the second. */
export const RUN = [
  'simulate',
  'minesweeper',
  '--seed',
  's',
  '--games',
  '8',
  '--set',
  'layout=.*.',
];
export const GAMES = [...Array(8).keys()];

/** The games whose bot's first draw is a multiple of 5. */
export const UNLUCKY = GAMES.filter(
  (index) => createRng(`s:${index}`, 'bot 0').int(2 ** 30) % 5 === 0,
);

export const failed = (reason) => `the bot in seat 0 failed: ${reason}`;
export const TOO_SLOW = failed('it gave no answer within 3 s');

/** Only a test of hanging has a limit that a busy machine could reach. */
export const timeoutFor = (reason) => (reason === TOO_SLOW ? 3 : 600);

export function endings(text) {
  return parseLines(text)
    .slice(1)
    .map(({ outcome, steps, error }) => ({ outcome, steps, error }));
}

export function failingWith(reason) {
  const failure = { outcome: 'error', steps: 1, error: reason };
  return GAMES.map((index) => (UNLUCKY.includes(index) ? failure : { outcome: 'won', steps: 2 }));
}

/** A process that has been killed still has its id until something reaps it. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync('/proc/self') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
