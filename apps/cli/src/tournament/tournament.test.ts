import { readdirSync, symlinkSync } from 'node:fs';
import { inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { sandbox } from '../cli.fixture.ts';
import { parseLines } from '../results/results.fixture.ts';

/** It stands still, and bombs itself at random. */
const CARELESS = 'export default ({ rng }) => () => ({ bomb: rng.int(12) === 0 })';
const CONTEST =
  'tournament bomberman --bot ada=ada.mjs --bot bo=idle --bot random --rounds 4 --seed s --timeout 600 --startup 600';

const unpack = (link) =>
  JSON.parse(inflateRawSync(Buffer.from(link.split('.').at(-1), 'base64url')));
const withoutTimes = (text) => parseLines(text).map(({ ms, ...line }) => line);

test('a contest gives standings, the same as its report, and a page with its games', async () => {
  const box = sandbox({ 'ada.mjs': CARELESS });
  const { status, stdout } = await box.games(
    `${CONTEST} --out contest --html page --replays kept --keep lost:ada --json`,
  );
  const result = JSON.parse(stdout);
  expect([status, result.standings[0]]).toMatchObject([0, { name: 'bo', games: 16, wins: 16 }]);
  const reported = await box.games('report contest --json --html again');
  expect(JSON.parse(reported.stdout)).toMatchObject(result);
  expect(box.read('again')).toBe(box.read('page'));

  const [, link] = /href="([^"]+)" title="bo against ada"/.exec(box.read('page'));
  const { meta, result: end } = unpack(link);
  expect(meta.bots[end.winner]).toBe('bo');
  expect((await box.games(`link kept/${meta.index}.json`)).stdout).toBe(`${link}\n`);
  const { losses } = result.standings.find(({ name }) => name === 'ada');
  expect(readdirSync(box.path('kept'))).toHaveLength(losses);
});

test('workers, shards and a resume give the same games and standings', async () => {
  const box = sandbox({ 'ada.mjs': CARELESS });
  const standingsOf = async (args) =>
    JSON.parse((await box.games(`${args} --json`)).stdout).standings;
  const single = await standingsOf(`${CONTEST} --workers 1 --out single.jsonl`);
  const text = box.read('single.jsonl');
  box.write('cut.jsonl', text.slice(0, text.length * 0.6));
  expect(await standingsOf(`${CONTEST} --workers 2 --batch 3 --out cut.jsonl --resume`)).toEqual(
    single,
  );
  expect(withoutTimes(box.read('cut.jsonl'))).toEqual(withoutTimes(text));
  await Promise.all(
    [1, 2].map((shard) => box.games(`${CONTEST} --shard ${shard}/2 --workers 1 --out parts`)),
  );
  expect(await standingsOf('report parts')).toEqual(single);
});

test('a sequential test stops at the same game with any workers, and stays stopped', async () => {
  const box = sandbox();
  const sprt = 'tournament minesweeper --bot new=fast --bot old=random --sprt 0,50 --seed s';
  const { stdout } = await box.games(`${sprt} --workers 1 --out one.jsonl`);
  expect(stdout).toContain("H1 accepted: new's lead over old is more than 0 Elo");
  await box.games(`${sprt} --workers 3 --out three.jsonl`);
  const text = box.read('three.jsonl');
  expect(withoutTimes(text)).toEqual(withoutTimes(box.read('one.jsonl')));
  await box.games(`${sprt} --out three.jsonl --resume`);
  expect(box.read('three.jsonl')).toBe(text);
  expect(await box.games('report one.jsonl')).toEqual({ status: 0, stdout, stderr: '' });
});

test('a page that cannot be written is refused before any game is played', async () => {
  const box = sandbox({ 'ada.mjs': CARELESS });
  symlinkSync('gone/page', box.path('page'));
  const { status, stderr } = await box.games(`${CONTEST} --html page --force --out c.jsonl`);
  expect([status, stderr, box.exists('c.jsonl')]).toEqual([
    2,
    'error: page: no such file or folder\n',
    false,
  ]);
});

test('simulate shows names in its summary and its replays', async () => {
  const box = sandbox();
  const { stdout } = await box.games(
    'simulate bomberman --set mode=battle --set players=2 --bot ada=idle --bot Li,Bo=random --games 2 --seed s --replays r --keep draw,lost:li,bo,error --json',
  );
  expect(JSON.parse(stdout).bots).toMatchObject([{ name: 'ada', wins: 2 }, { name: 'Li,Bo' }]);
  expect(JSON.parse(box.read('r/1.json')).meta.bots).toEqual(['Li,Bo', 'ada']);
});
