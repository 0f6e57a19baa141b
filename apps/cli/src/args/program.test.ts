import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { scratchFolder } from '../folder.fixture.ts';
import { integer } from './values.ts';

test('--version', async () => {
  expect(await scratchFolder().games('--version')).toEqual({
    status: 0,
    stdout: `${version}\n`,
    stderr: '',
  });
});

test.each([
  ['simulat', "unknown command 'simulat' (Did you mean simulate?)"],
  ['verify', "missing required argument 'replay'"],
  [
    'simulate minesweeper --shard 0/2',
    "option '--shard <i/n>' argument '0/2' is invalid. It must be I/N with I from 1 to N, such as 2/8.",
  ],
  ['simulate minesweeper --set mines=64', 'mines must be an integer from 0 to 63 on 8×8, got 64'],
  [
    'play minesweeper --out -',
    "option '--out <file>' argument '-' is invalid. It must be a file, not standard output.",
  ],
  [
    'simulate minesweeper --shard 1/100000001',
    "option '--shard <i/n>' argument '1/100000001' is invalid. N may be at most 100000000.",
  ],
  ['generate --out ', 'the name of a file is empty'],
  ['verify \x1b[2J', '\\u001b[2J: no such file or folder'],
])('%j gets one line and exit status 2', async (args, message) => {
  expect(await scratchFolder().games(args)).toEqual({
    status: 2,
    stdout: '',
    stderr: `error: ${message}\n`,
  });
});

test.each([
  ['1e6', 1e6],
  ['2.5e3', 2500],
  ['1_000', 1000],
  [' 7 ', 7],
])('%j is the count %i', (text, count) => {
  expect(integer(1)(text)).toBe(count);
});

test.each(['', '0', '-1', '1.5', '1,000', '0x10', 'NaN', '1e99'])('%j is not a count', (text) => {
  expect(() => integer(1)(text)).toThrow('It must be a whole number of 1 or more.');
});
