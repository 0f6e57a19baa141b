import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchFolder } from '../folder.fixture.ts';
import { damaged, SAVED_FORMS } from '../io/saved.fixture.ts';
import { gather } from '../report/gather.ts';
import { resultsOf } from '../results/results.fixture.ts';
import { gameOf, tournamentOf } from './contest.fixture.ts';
import { formatHtml } from './html.tsx';
import { computeStandings } from './standings.ts';
import { formatScore, formatStandings } from './text.ts';

const toText = (lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join('');

/** Each bot beats those after it, but in the last round the order is reversed. */
function resultsFor(bots, settings) {
  const run = { ...tournamentOf(bots.length, { rounds: 4, ...settings }), bots };
  const games = [...Array(run.count).keys()].map((index) => {
    const isReversed = gameOf(run, index, () => 1).seed === 's:3';
    const movesOf = (name) => (isReversed ? bots : bots.toReversed()).indexOf(name);
    return { ...gameOf(run, index, movesOf), link: `1.sum.game${index}` };
  });
  return [run, ...games];
}

const LINES = resultsFor(['ada', 'bo', 'cy']);
const report = (files, flags = '') =>
  scratchFolder(files).games(`report ${Object.keys(files).join(' ')} ${flags}`.trim());

test('the standings and the crosstable', async () => {
  expect((await report({ r: toText(LINES) })).stdout).toMatchInlineSnapshot(`
    "minesweeper, seed "s": 3 bots, 4 rounds, 24 games
    bot    rating   95%  wins  draws  losses  forfeits  ms/move
    1 ada    +122  ±485    12      0       4         0    0.667
    2 bo        0   ±32     8      0       8         0      1.0
    3 cy     -122  ±485     4      0      12         0      2.0

    % of points   1   2   3
    1 ada         ·  75  75
    2 bo         25   ·  75
    3 cy         25  25   ·
    "
  `);
});

test.each([
  [[92, 1, 7], '92', '8'],
  [[999, 1, 0], '99', '1'],
  [[5, 0, 0], '100', '0'],
  [[0, 3, 0], '50', '50'],
])('wins, draws and losses of %j show as %s and %s', ([wins, draws, losses], ...shown) => {
  const sides = [
    { wins, draws, losses },
    { wins: losses, draws, losses: wins },
  ];
  expect(sides.map(formatScore)).toEqual(shown);
});

test('an entry that forfeits everything is off the chart, and does not stretch its axis', async () => {
  const { scoreboard } = gather([scratchFolder({ r: toText(LINES) }).path('r')]).tournament;
  const result = computeStandings(scoreboard);
  const standings = result.standings.map((row, at) => {
    const rating = [50, -50, -2000][at];
    return { ...row, rating, forfeits: [0, 0, 16][at], ci95: [rating - 50, rating + 50] };
  });
  const page = formatHtml({ ...result, standings }, scoreboard, '', []);
  const marks = [...page.matchAll(/<circle cx="([\d.]+)%|(←)/g)].map(
    ([, x, arrow]) => arrow ?? Number(x),
  );
  expect(marks).toEqual([75, 25, '←']);
});

test('twenty bots with long names fit in 80 columns', async () => {
  const names = Array.from(
    { length: 20 },
    (_, at) => `exec:python3 class/of/2027/student-${at}.py`,
  );
  const { stdout } = await report({ r: toText(resultsFor(names)) });
  expect(stdout.split('\n').filter(({ length }) => length > 80)).toEqual([]);
  expect(stdout).toContain('20 exec:p…udent-19.py');
});

test.each(SAVED_FORMS)('results saved %s give the same standings', async (_, save) => {
  expect(await report({ r: save(toText(LINES)) })).toEqual(await report({ r: toText(LINES) }));
});

test('missing and doubled games are named, and each game counts once', async () => {
  const [run, , ...games] = LINES;
  const files = { a: toText([run, ...games]), b: toText([run, games[0]]) };
  const { status, stdout, stderr } = await report(files, '--json');
  expect([status, stderr]).toEqual([1, '1 game missing: 0\n1 game doubled, counted once: 1\n']);
  expect(JSON.parse(stdout)).toMatchObject({ games: 23, count: 24, missing: { count: 1 } });
});

test.each([
  [resultsOf('w'), 'only one is a tournament'],
  [toText([{ ...LINES[0], seed: 't' }]), 'its seed is "t", not "s"'],
])('a tournament is not mixed with another run', async (other, cause) => {
  expect(await report({ a: toText(LINES), b: other })).toMatchObject({
    status: 2,
    stderr: `error: b:1: a tournament is reported by itself, and this is another run: ${cause}\n`,
  });
});

test('names stay text in the terminal, the page and the table', async () => {
  const files = { r: toText(resultsFor(['<script>', '=1+1', '\x1b[2J'])) };
  const [text, html, csv] = [
    await report(files),
    await report(files, '--html -'),
    await report(files, '--csv -'),
  ];
  expect(text.stdout).toContain('3 \\u001b[2J');
  expect(html.stdout).not.toMatch(/<script|\p{Cc}\[/u);
  expect(csv.stdout.split('\n')[2]).toMatch(/^2,"'=1\+1",0,/);
});

const linksIn = (html, pattern) =>
  [...html.matchAll(pattern)].map(({ groups }) => [groups.what, Number(groups.index)]);
const CELL =
  /href="https:\/\/a\.example\/#\/minesweeper\/link\/replay\/1\.sum\.game(?<index>\d+)" title="(?<what>[^"]+)/g;
const UPSET = /game(?<index>\d+)"[^>]*>(?<what>\w+ beat \w+)/g;

test('each cell links to the first win of its row, and each upset to that win', async () => {
  const { stdout } = await report({ r: toText(LINES) }, '--html - --app https://a.example');
  const firstWin = (what) => {
    const [bot, , other] = what.split(' ');
    const { index } = LINES.find(
      ({ seats, winner }) => seats?.[winner] === bot && seats.includes(other),
    );
    return [what, index];
  };
  const cells = ['ada bo', 'ada cy', 'bo ada', 'bo cy', 'cy ada', 'cy bo'];
  expect(linksIn(stdout, CELL)).toEqual(
    cells.map((pair) => firstWin(pair.replace(' ', ' against '))),
  );
  expect(linksIn(stdout, UPSET)).toEqual(
    ['cy beat ada', 'bo beat ada', 'cy beat bo'].map(firstWin),
  );
});

test('an upset between lone bots links to the board that only the weaker won', async () => {
  const lines = resultsFor(['ada', 'bo'], { size: 1 });
  const { stdout } = await report({ r: toText(lines) }, '--html -');
  const { index } = lines.find(({ seats, outcome }) => seats?.[0] === 'bo' && outcome === 'won');
  expect(linksIn(stdout, UPSET)).toEqual([['bo beat ada', index]]);
});

test.each([
  ['"sides":[0,1]', '"sides":[0,0]', "r:1: the tournament's sides, pairings and rounds do not fit"],
  ['[0,2]', '[0,3]', "r:1: the tournament's sides"],
  ['"rounds":4', '"rounds":5', "r:1: the tournament's sides"],
  ['"bo","cy"]', '"bo","bo"]', 'r:1: bots must be different names'],
  ['"ms":[1,1]', '"ms":[1]', 'r:2: ms must be one for each seat'],
  ['1.sum.game0', '\\" onclick=', 'r:2: link must be'],
])('%s changed to %s is refused with its line', async (from, to, message) => {
  const { status, stderr } = await report({ r: toText(LINES).replace(from, to) });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('damaged results give standings or a plain message', () => {
  const box = scratchFolder();
  const property = fc.property(damaged(toText(LINES.slice(0, 4))), (text) => {
    box.write('r', text);
    let page = '';
    try {
      const { scoreboard } = gather([box.path('r')]).tournament;
      const standings = computeStandings(scoreboard);
      page = formatStandings(standings) + formatHtml(standings, scoreboard, '', []);
    } catch (error) {
      expect(error).toMatchObject({
        name: 'InputError',
        message: expect.stringMatching(/r:\d+: /),
      });
    }
    expect(page).not.toMatch(/NaN|undefined/);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
