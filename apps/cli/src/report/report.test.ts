import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../folder.fixture.ts';
import { parseLines, resultsOf } from '../results/results.fixture.ts';
import { formatCsv } from './csv.ts';
import { gather } from './gather.ts';
import { formatHtml } from './html.tsx';
import { describeProblems, formatText } from './text.ts';

function reportOn(...files) {
  const box = scratchFolder({ ...files });
  return gather(files.map((_, name) => box.path(String(name))));
}

const battle = (games, bots, fields) => resultsOf(games, { bots, rotate: true, ...fields });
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

  test.each([
    [{ seed: 'other' }, 'in run 2, seed is "other", not "s"'],
    [{ config: { preset: 'hard' } }, 'in run 2, config.preset is "hard", not "easy"'],
    [{ maxSteps: 5 }, 'in run 2, maxSteps is 5, not 100'],
    [{ rules: 2 }, 'in run 2, rules is 2, not 1'],
    [{ bots: ['b', 'b'] }, 'in run 2, seats is 2, not 1'],
    [{ bots: ['a'], count: 3 }, 'they have the same bots'],
  ])('runs that differ in %j are not paired', (fields, reason) => {
    const report = reportOn(resultsOf('ww'), resultsOf('ll', { bots: ['b'], ...fields }));
    expect(report).toMatchObject({ comparisons: [], notCompared: [{ runs: [0, 1], reason }] });
  });

  test.each([
    ['ab', 'cd', 'more than one bot differs'],
    ['ab', 'bc', 'more than one bot differs'],
    ['abx', 'ccx', 'more than one bot differs'],
    ['ab', 'ba', 'their bots are in another order'],
    ['aa', 'bb', 'they have no opponent in common'],
  ])('battles of %s and of %s are not paired', (first, second, reason) => {
    const report = reportOn(battle('000000', [...first]), battle('111111', [...second]));
    expect(report.comparisons.filter(({ a, b }) => a.run !== b.run)).toEqual([]);
    expect(report.notCompared).toEqual([{ runs: [0, 1], reason }]);
    expect(formatText(report)).toContain(`Runs 1 and 2 are not compared: ${reason}.`);
    expect(formatHtml(report)).toContain(`Runs 1 and 2 are not compared: ${reason}.`);
    expect(formatCsv(report)).toContain(`,"run 2 (${reason})"\n`);
  });

  test('an edited opponent is another opponent', () => {
    const [a, b] = ['a', 'b'].map((name) => battle('01', [name, 'x'], { sources: { x: name } }));
    expect(reportOn(a, b).notCompared).toMatchObject([{ reason: 'more than one bot differs' }]);
  });

  test('a bot that replaces another in several seats is compared in all of them', () => {
    const { comparisons } = reportOn(battle('121', [...'aax']), battle('201', [...'bbx']));
    expect(comparisons.at(-1)).toMatchObject({ a: { winsAlone: 2 }, b: { winsAlone: 0 } });
    const teams = reportOn(...['a', 'b'].map((bot) => resultsOf('w', { bots: [bot, bot] })));
    expect(teams.comparisons).toMatchObject([{ a: { name: 'a' }, b: { name: 'b' } }]);
  });

  test('a gap that counts alone is noise among three comparisons, in every format', () => {
    const runs = ['wwwwww', 'llllll', 'wwwlll'].map((games, at) =>
      resultsOf(games, { bots: ['abc'[at]] }),
    );
    const [alone, among] = [reportOn(runs[0], runs[1]), reportOn(...runs)];
    expect([alone.comparisons[0], among.comparisons[0]]).toMatchObject([
      { pValue: 2 / 64, adjustedPValue: 2 / 64, significant: true },
      { pValue: 2 / 64, adjustedPValue: 6 / 64, significant: false },
    ]);
    for (const format of [formatText, formatHtml]) {
      expect(format(alone)).toContain('more than noise (p = 0.031): a is stronger');
      expect(format(among)).toContain('not more than noise (p = 0.094)');
      expect(format(among)).toContain('corrected for 3 comparisons');
    }
    expect(formatCsv(alone)).toContain('"b (run 2)"');
    expect(formatCsv(among)).not.toContain('(run');
  });

  test('a forfeit is a win, and a voided battle cannot make the failing bot stronger', () => {
    // `a` wins six games, and fails in the other twenty.
    const voided = battle(`010101${'e'.repeat(20)}`, ['a', 'b']);
    const forfeited = parseLines(voided).map((line) => {
      const seat = line.index % 2;
      return JSON.stringify(line.error ? { ...line, failed: [seat], winner: 1 - seat } : line);
    });
    expect(reportOn(voided).comparisons).toMatchObject([{ voided: 20, significant: false }]);
    expect(reportOn(forfeited.join('\n')).comparisons).toMatchObject([
      { a: { winsAlone: 6 }, b: { winsAlone: 20 }, voided: 0, significant: true },
    ]);
  });

  test('a seat that always wins makes no bot stronger', () => {
    const oneSeating = battle(`${'0.'.repeat(30)}00`, ['a', 'b']);
    expect(reportOn(oneSeating).comparisons).toMatchObject([{ difference: 0, pValue: 1 }]);
    expect(reportOn(battle('00', [...'abc']))).toMatchObject({
      comparisons: [],
      notCompared: [{ runs: [0, 0] }],
    });
  });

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
    expect(page).toContain('&lt;script>alert(1)&lt;/script> − &lt;b>');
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
    expect(formatCsv(reportOn(resultsOf('w', { seed: text })))).toContain(`"minesweeper",${cell},`);
  });

  test('in a whole table', () => {
    expect(formatCsv(reportOn(resultsOf('wl', { bots: ['=a'], seed: '@s' }))).split('\n')).toEqual([
      'run,game,seed,bot,seats,games,wins,winRate,ci95Low,ci95High,meanScore,steps,won,lost,draw,timeout,error,missing,doubled,config,strongerThan,notComparedWith',
      `1,"minesweeper","'@s","'=a",1,2,1,0.5,0.094531,0.905469,1,20,1,1,0,0,0,0,0,"{""preset"":""easy""}","",""`,
      '',
    ]);
  });
});

describe('games report', () => {
  test('writes its files, and exits with 1 when games are missing', async () => {
    const box = scratchFolder({ r: resultsOf('wl.') });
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
    const box = scratchFolder({ r: resultsOf('w'), kept: 'kept', empty: '' });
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
