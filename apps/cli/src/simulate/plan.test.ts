import { expect, test } from 'vitest';
import { GAME_NAMES } from '../games/registry.ts';
import { rangeOf } from '../results/run.ts';
import { planJob } from './plan.ts';

test.each([
  [10, 3, [0, 3, 6, 10]],
  [2, 4, [0, 0, 1, 1, 2]],
])('%i games in %i shards are divided at %j', (count, of, edges) => {
  const ranges = edges.slice(1).map((_, at) => rangeOf({ count, shard: { index: at + 1, of } }));
  expect(ranges).toEqual(edges.slice(1).map((end, at) => ({ start: edges[at], end })));
});

test.each([
  ['chess', {}, `game must be one of ${GAME_NAMES.join(', ')}, got "chess"`],
  [
    'minesweeper',
    { set: ['mines=NaN'] },
    'mines must be an integer from 0 to 63 on 8×8, got "NaN"',
  ],
  ['minesweeper', { set: ['width=2.5'] }, 'width must be an integer from 1 to 2048, got 2.5'],
  ['minesweeper', { set: ['colour=red'] }, 'unknown key "colour"'],
  ['bomberman', { set: ['map=1..,....,..d'] }, 'map row 1 must be 3 characters wide'],
  ['bomberman', { bot: ['toAction'] }, '--bot must be one of '],
  [
    'bomberman',
    { bot: ['idle', 'idle'], set: ['mode=battle'] },
    'once for each of the 4 seats, got it 2 times',
  ],
  ['minesweeper', { bot: ['exec: '] }, '--bot exec: needs a command'],
  ['minesweeper', { set: ['seed=1'] }, 'give the run one with --seed'],
  ['minesweeper', { resume: true }, '--resume needs --out'],
  ['minesweeper', { bot: ['=fast'] }, 'the name in --bot NAME=BOT must have from 1 to 60'],
  [
    'bomberman',
    { bot: ['a=idle', 'a=random'], set: ['players=2'] },
    'two bots are named "a": "idle" and "random"',
  ],
  [
    'minesweeper',
    { replays: 'r', keep: [{ outcome: 'lost', bot: 'ada' }] },
    '--keep names "ada", but the bots are ["random"]',
  ],
  ['minesweeper', { keep: ['won'] }, '--keep needs --replays'],
  ['minesweeper', { shard: { index: 1, of: 2 } }, '--shard needs --seed'],
])('%s with %j is refused', async (game, options, message) => {
  await expect(planJob(game, options)).rejects.toThrow(message);
});
