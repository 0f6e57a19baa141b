import { expect, test } from 'vitest';
import { sandbox } from '../cli.fixture.ts';
import { printed, serve } from './server.fixture.ts';

const MODULE = `import { fast } from '@games/minesweeper-core/bots';
console.log('loaded');
export default fast;`;

test('two bots race, a spectator watches, and each gets a replay that verifies', async () => {
  const box = sandbox({ 'bot.ts': MODULE });
  const { url, host } = await serve(box);
  const first = await host(
    ...'minesweeper --bot bot.ts --set Preset=Easy --out a.json --json'.split(' '),
    '--name=\x1b[2JAda',
  );
  const watching = box.launch(['join', first.link.replace('http://', ''), '--watch', '--json']);
  await printed(watching.child.stderr, /(waiting)/);
  const second = await box.games(['join', first.link, '--bot', 'random', '--out', 'b.json']);
  const [hosted, watched] = await Promise.all([first.done, watching.done]);

  expect([hosted.status, second.status, watched.status]).toEqual([0, 0, 0]);
  expect(first.link).toMatch(new RegExp(`^${url}#/room/\\w{8}$`));
  expect(hosted.stderr).toBe(`${first.link}\nloaded\nwaiting for 1 more player\nplaying\n`);
  expect(watched.stderr).toBe('waiting for 1 more player\nwatching\n');
  const result = JSON.parse(hosted.stdout);
  expect(result).toMatchObject({
    game: 'minesweeper',
    seat: 0,
    seats: [
      { name: '[2JAda', score: 54 },
      { name: 'random', score: 54 },
    ],
    result: { status: 'won' },
  });
  expect(result.outcome).toBe(result.winners.includes(0) ? 'won' : 'lost');
  expect(JSON.parse(watched.stdout)).toMatchObject({ seat: null, seats: result.seats });
  expect(second.stdout).toMatch(/^seat +score +time\n0 \[2JAda +54 .* s.*\n1 random \(you\) +54 /);
  const verified = JSON.parse((await box.games('verify a.json b.json --json')).stdout);
  expect(verified).toMatchObject([{ ok: true, digest: result.digest }, { seed: result.seed }]);
});
