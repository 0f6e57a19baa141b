import { expect, test } from 'vitest';
import { scratchFolder } from '../folder.fixture.ts';

// Each is refused before any connection is made.
const HOST = '--server server.invalid --bot random';

test.each([
  ['host minesweeper --bot best', "required option '--server <url>' not specified"],
  ['host minesweeper --server ftp://a --watch', 'It must be an address such as'],
  ['host minesweeper --server server.invalid', 'give --bot BOT to play, or --watch'],
  [`host minesweeper ${HOST} --watch`, "'--watch' cannot be used with option '--bot <bot>'"],
  [`host minesweeper ${HOST} --players 1`, '--players must be from 2 to 8, got 1'],
  [`host minesweeper ${HOST} --players 9`, 'players must be from 1 to 8, got 9'],
  [`host minesweeper ${HOST} --set seed=1`, 'the server draws the seed'],
  [`host minesweeper ${HOST} --bot nobody`, '--bot must be one of random, fast, best'],
  [`host minesweeper ${HOST} --out taken`, 'taken: it exists already'],
  [`host minesweeper ${HOST} --out taken/a.json`, 'a part of the path is not a folder'],
  [`host bomberman ${HOST} --players 2 --set players=3`, '--players and --set players differ'],
  [`host bomberman ${HOST} --set firstTo=3`, 'host plays one round'],
  [`host bomberman ${HOST} --set arena=moon`, 'arena must be one of'],
  ['join 7KQ2M9XD --watch', 'the link must be like http://localhost:4173/#/room/7KQ2M9XD'],
])('%s is wrong usage', async (args, message) => {
  expect(await scratchFolder({ taken: '' }).games(args)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
