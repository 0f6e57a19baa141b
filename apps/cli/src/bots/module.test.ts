import { loadMinesweeper } from '@games/minesweeper-core';
import { expect, test } from 'vitest';
import { sandbox } from '../cli.fixture.ts';
import {
  endings,
  failed,
  failingWith,
  RUN,
  TOO_SLOW,
  timeoutFor,
  UNLUCKY,
} from './faults.fixture.ts';

const faulty = (fault) => `export default ({ rng }) => {
  const isUnlucky = rng.int(2 ** 30) % 5 === 0;
  return ({ rows }) => {
    if (isUnlucky && rows[0][0] !== '#') { ${fault} }
    return { type: 'reveal', x: rows[0][0] === '#' ? 0 : 2, y: 0 };
  };
};`;

test('one game is unlucky, with others before and after it', () => {
  expect(UNLUCKY).toEqual([5]);
});

test.each([
  ['throws', 'throw new Error("oops")', failed('oops (bot.mjs:4)')],
  ['rejects', 'return Promise.reject("no")', failed('no')],
  ['throws in a timer', 'return new Promise(() => setTimeout(() => { throw 7; }))', failed('7')],
  ['loops for ever', 'for (;;);', TOO_SLOW],
  ['never answers', 'return new Promise(() => {})', TOO_SLOW],
  ['exits', 'process.exit(3)', failed('it exited with status 3')],
  ['answers nonsense', 'return 42', expect.stringContaining('refused (bad-command)')],
])('a module that %s spoils its own game only', async (_, fault, reason) => {
  const box = sandbox({ 'bot.mjs': faulty(fault) });
  const { status, stdout } = await box.games([
    ...RUN,
    ...`--bot bot.mjs --timeout ${timeoutFor(reason)} --workers 1 --out r --replays kept`.split(
      ' ',
    ),
  ]);
  expect(endings(box.read('r'))).toEqual(failingWith(reason));
  expect(status).toBe(1);
  expect(stdout).toContain(`error in game ${UNLUCKY[0]} (seed "s:${UNLUCKY[0]}"): `);
  expect(loadMinesweeper(box.read(`kept/${UNLUCKY[0]}.json`)).steps).toBe(1);
});

test('what a module prints goes to stderr', async () => {
  const box = sandbox({ 'bot.mjs': faulty('console.log("thinking")') });
  const { stdout, stderr } = await box.games([
    ...RUN,
    '--bot',
    'bot.mjs',
    '--json',
    '--workers',
    '1',
  ]);
  expect([JSON.parse(stdout).outcomes.won, stderr]).toEqual([
    8,
    'thinking\n'.repeat(UNLUCKY.length),
  ]);
});

test.each([
  ['CommonJS', 'bot.cjs', faulty('').replace('export default', 'module.exports =')],
  ['one named export', 'bot.mjs', faulty('').replace('export default', 'export const mine =')],
  [
    'UTF-16 that imports an engine that is not installed',
    'Bot.JS',
    Buffer.from('\ufeffexport { fast as default } from "@games/minesweeper-core/bots";', 'utf16le'),
  ],
])('a module may be %s', async (_, name, source) => {
  const box = sandbox({ [name]: source });
  const { status, stdout } = await box.games(
    `simulate minesweeper --set mines=0 --games 1 --bot ${name} --json`,
  );
  expect([status, JSON.parse(stdout).outcomes.won]).toEqual([0, 1]);
});

test.each([
  ['export const depth = 1;', /^error: bot.mjs: the default export must be a bot, .*\n$/],
  ['\nexport default ( => 1', /^error: bot.mjs: .*Unexpected token .*bot.mjs:2:\d+\n$/],
  ['process.exit(0)', /^error: bot.mjs did not load: it exited with status 0\n$/],
])('%j stops the run before any file is written', async (source, message) => {
  const box = sandbox({ 'bot.mjs': source });
  const result = await box.games([...RUN, '--bot', 'bot.mjs', '--out', 'r', '--workers', '1']);
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect(box.exists('r')).toBe(false);
});
