import { describe, expect, test } from 'vitest';
import { sandbox } from '../cli.fixture.ts';
import { resultsOf } from '../results/results.fixture.ts';
import { formatCell, formatCsv } from './csv.ts';
import { gather } from './gather.ts';
import { formatHtml } from './html.ts';
import { describeProblems } from './words.ts';

function reportOn(...files) {
  const box = sandbox({ ...files });
  return gather(files.map((_, name) => box.path(String(name))));
}

const shard = (index) => ({ shard: { index, of: 2 } });

describe('merging', () => {
  const whole = () => reportOn(resultsOf('wlte'));

  test('counts every outcome', () => {
    expect(whole().runs).toMatchObject([
      {
        games: 4,
        steps: 40,
        outcomes: { won: 1, lost: 1, draw: 0, timeout: 1, error: 1 },
        bots: [{ name: 'a', wins: 1, winRate: 0.25 }],
        errors: [{ index: 3, seed: 's:3', error: 'a broke' }],
      },
    ]);
  });

  test('shards equal the single run, in any order and joined too', () => {
    const [first, second] = [resultsOf('wl..', shard(1)), resultsOf('..te', shard(2))];
    expect(reportOn(second, first)).toEqual(whole());
    expect(reportOn(first + second)).toEqual(whole());
  });

  test.each([
    [['wlwl'], []],
    [['w..l.'], ['3 games missing: 1–2, 4']],
    [['w.'.repeat(11)], ['11 games missing: 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, …']],
    [['wl.', '.lw'], ['1 game doubled, counted once: 1']],
    [
      ['wl', '.w'],
      [
        '1 game doubled, counted once: 1',
        '1 double ended another way: a bot does not repeat its play',
      ],
    ],
  ])('%j has the problems %j', (files, problems) => {
    expect(
      reportOn(...files.map((games) => resultsOf(games))).runs.flatMap(describeProblems),
    ).toEqual(problems);
  });
});

describe('comparing', () => {
  test('two runs are paired over the games that both have', () => {
    const { comparisons } = reportOn(
      resultsOf('wwwwwwwl.'),
      resultsOf('llllltwlww', { bots: ['b'] }),
    );
    expect(comparisons).toMatchObject([
      {
        a: { name: 'a', winsAlone: 6 },
        b: { name: 'b', winsAlone: 0 },
        games: 8,
        difference: 0.75,
        pValue: expect.closeTo(2 / 64, 9),
        significant: true,
      },
    ]);
  });

  test('a small gap is noise', () => {
    const { comparisons } = reportOn(resultsOf('wwl'), resultsOf('llw', { bots: ['b'] }));
    expect(comparisons).toMatchObject([{ difference: 1 / 3, significant: false }]);
  });

  test.each([{ seed: 'other' }, { config: { preset: 'hard' } }, { maxSteps: 5 }])(
    'runs that differ in %j are not paired',
    (fields) => {
      const { runs, comparisons } = reportOn(
        resultsOf('ww'),
        resultsOf('ll', { bots: ['b'], ...fields }),
      );
      expect([runs.length, comparisons]).toEqual([2, []]);
    },
  );

  test('rivals are compared for each seat, wherever they sat', () => {
    const { runs, comparisons } = reportOn(
      resultsOf('01200d', { bots: ['a', 'b', 'b'], rotate: true }),
    );
    expect(runs).toMatchObject([
      {
        bots: [
          { name: 'a', wins: 4 },
          { name: 'b', wins: 1 },
        ],
        winsBySeat: [3, 1, 1],
      },
    ]);
    expect(comparisons).toMatchObject([{ a: { seats: 1 }, b: { seats: 2 }, difference: 3.5 / 6 }]);
  });

  test('two battles are paired at the place where their bots differ', () => {
    const battle = (games, bots) => resultsOf(games, { bots, rotate: true });
    const { comparisons } = reportOn(battle('1010', ['x', 'a']), battle('1101', ['x', 'x']));
    expect(comparisons.at(-1)).toMatchObject({
      a: { name: 'a', winsAlone: 3 },
      b: { name: 'x', winsAlone: 0 },
    });
  });
});

describe('names and seeds stay text', () => {
  const odd = {
    bots: ['<script>alert(1)</script>'],
    seed: '"><img src=x>',
    game: '<u>',
    config: { '<s>': '<em>' },
  };

  test('in HTML', () => {
    const page = formatHtml(
      reportOn(resultsOf('we', odd), resultsOf('ww', { ...odd, bots: ['<b>'] })),
    );
    expect(page).not.toMatch(/<(script|img|u|s|em|b)\b/);
    expect(page).toContain('&#60;script&#62;alert(1)&#60;/script&#62; − &#60;b&#62;');
    expect(page).not.toMatch(/https?:|href|url\(/);
  });

  test.each([
    ['plain', '"plain"'],
    ['a,"b"', '"a,""b"""'],
    ['=1+1', `"'=1+1"`],
    [' +1', `"' +1"`],
    ['-1', `"'-1"`],
    ['@SUM(A1)', `"'@SUM(A1)"`],
    ['\t=1', '"\\u0009=1"'],
    ['a\r\n=1', '"a\\u000d\\u000a=1"'],
  ])('%j in CSV', (text, cell) => {
    expect(formatCell(text)).toBe(cell);
  });

  test('in a whole table', () => {
    expect(formatCsv(reportOn(resultsOf('wl', { bots: ['=a'], seed: '@s' }))).split('\n')).toEqual([
      'run,game,seed,bot,seats,games,wins,winRate,ci95Low,ci95High,meanScore,steps,won,lost,draw,timeout,error,missing,doubled,config',
      `1,"minesweeper","'@s","'=a",1,2,1,0.5,0.094531,0.905469,1,20,1,1,0,0,0,0,0,"{""preset"":""easy""}"`,
      '',
    ]);
  });
});

describe('games report', () => {
  test('writes its files, and exits with 1 when games are missing', async () => {
    const box = sandbox({ r: resultsOf('wl.') });
    const { status, stdout, stderr } = await box.games('report r --json --html r.html --csv r.csv');
    expect([status, stderr]).toEqual([1, 'run 1: 1 game missing: 2\n']);
    expect(JSON.parse(stdout)).toMatchObject({
      games: 2,
      bots: [{ wins: 1 }],
      runs: [{ missing: { count: 1 } }],
    });
    expect(box.read('r.html')).toContain('<svg');
    expect(box.read('r.csv')).toMatch(/^run,game/);
  });

  test.each([
    ['r --html new --csv kept', 'kept: it exists already; --force overwrites it'],
    ['r --csv r --force', 'r: it is named twice'],
    [
      '--csv a.jsonl r --force',
      'a.jsonl: that is a name for results; --csv and --html need their own',
    ],
    ['r --json --csv -', 'only one of --json, --csv and --html can go to stdout; name a file'],
    ['empty', 'empty:1: the file is empty, or its header is cut short'],
  ])('%s is refused, and nothing is written', async (args, message) => {
    const box = sandbox({ r: resultsOf('w'), kept: 'kept', empty: '' });
    expect(await box.games(`report ${args}`)).toEqual({
      status: 2,
      stdout: '',
      stderr: `error: ${message}\n`,
    });
    expect([box.read('r'), box.read('kept'), box.exists('new')]).toEqual([
      resultsOf('w'),
      'kept',
      false,
    ]);
  });
});
