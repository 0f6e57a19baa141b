import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { REPOSITORY, scratchFolder } from '../folder.fixture.ts';
import { GAME_NAMES } from '../games/registry.ts';
import { damaged, SAVED_FORMS } from '../io/saved.fixture.ts';
import { testFile, testText } from './command.ts';

const GOLDEN = readFileSync(join(REPOSITORY, 'apps/cli/golden/scenario-v1.yaml'), 'utf8');
const MINES = 'game: minesweeper\noptions: { layout: ["..*.", "...."] }\nsteps:\n';
const CHECK = 'steps: [{ expect: { status: ready } }]';

const statuses = (results) => results.map(({ status }) => status);

test('every scenario of the rules passes', async () => {
  const { status, stdout, stderr } = await scratchFolder().games([
    'test',
    join(REPOSITORY, 'scenarios'),
    '--json',
  ]);
  const { passed, scenarios } = JSON.parse(stdout);
  expect(scenarios.filter((scenario) => scenario.status !== 'passed')).toEqual([]);
  expect([status, stderr]).toEqual([0, '']);
  expect(passed).toBeGreaterThan(70);
});

test.each([
  ['move: use bomb up, expect: { tick: 1 }', 'passed'],
  ['move: up down, expect: { tick: 1 }', 'invalid'],
  ['move: use use, expect: { tick: 1 }', 'invalid'],
  ['seat: 1, expect: { tick: 0 }', 'invalid'],
])('the step { %s } is %s', async (step, status) => {
  expect(statuses(await testText('s', `game: bomberman\nsteps: [{ ${step} }]`))).toEqual([status]);
});

test.each([['as it is', (text) => text], ...SAVED_FORMS])(
  'the saved sample of version 1 passes %s',
  async (_, save) => {
    const results = await testFile(scratchFolder({ s: save(GOLDEN) }).path('s'));
    expect(statuses(results)).toEqual(['passed', 'passed', 'passed']);
  },
);

test.each([
  [
    'names in another case',
    'Game: MINESWEEPER\nOptions: { layout: ".*." }\nSTEPS: [Reveal  0 0, Expect: { MinesLeft: 1 }]',
  ],
  [
    'options and values in another case',
    'game: bomberman\noptions: { Pace: Turns, RULES: { fuse_ticks: 2 } }\nsteps: [{ move: bomb, expect: { status: Playing } }, wait x3, expect: { bombs: [] }]',
  ],
  [
    'rows that look like numbers',
    `game: minesweeper\noptions: { layout: "..., ..*" }\nsteps: [reveal 0 0, reveal 2 0, expect: { rows: [011, 01F] }]`,
  ],
  ['no-break spaces', `${MINES}  - expect: { clicks: 0 }`.replace(/(?<=: *|^[ -]*) /gm, '\u00a0')],
  ['an anchor', `${MINES}  - expect: &same { clicks: 0 }\n  - expect: *same`],
])('a scenario may have %s', async (_, text) => {
  expect(await testText('s', text)).toMatchObject([{ status: 'passed' }]);
});

test.each([
  ['- expect: { status: won }', { line: 4, what: 'status', expected: 'won', actual: 'ready' }],
  ['- expect:\n    mines: 1\n    stauts: ready', { line: 6, what: 'stauts', actual: undefined }],
  ['- expect: { constructor.name: Object }', { what: 'constructor.name', actual: undefined }],
  ['- expect: { mines: "1" }', { expected: '1', actual: 1 }],
  ['- expect: { rows: "####" }', { expected: ['####'], actual: ['####', '####'] }],
  ['- expect: { rows: [] }', { expected: [] }],
  [
    '- flag 0 0\n- reveal 7 7\n- expect: { mines: 9 }',
    { line: 5, what: 'move', expected: 'accepted' },
  ],
  ['- { move: flag 0 0, refused: game-over }', { what: 'refused', actual: 'accepted' }],
  [
    '- { move: flag 7 7, refused: game-over }',
    { actual: expect.stringMatching(/^out-of-bounds: /) },
  ],
  [
    '- { move: reveal 2 0, events: [exploded] }',
    { expected: '[exploded]', actual: '[exploded, ended]' },
  ],
  [
    '- move: flag 0 0\n  events:\n    - x: 1',
    { line: 6, what: 'events.0.x', expected: 1, actual: 0 },
  ],
])('%j fails', async (steps, failure) => {
  expect(await testText('s', MINES + steps)).toMatchObject([
    { status: 'failed', failures: [failure] },
  ]);
});

test.each([
  ['options: { mines: 1 }', 'accepted'],
  ['options: { width: 0 }', 'width must be an integer from 1 to 2048, got 0'],
])('expecting too many mines of %j fails', async (options, actual) => {
  const results = await testText('s', `game: minesweeper\n${options}\nrefused: mines must be`);
  expect(results).toMatchObject([{ failures: [{ line: 3, actual }] }]);
});

test.each([
  ['', 's:1: the file holds no scenario'],
  ['- a', 's:1: a scenario must be a mapping'],
  [CHECK, 's:1: game is missing'],
  [`${CHECK}\ngame: chess`, `s:2: game must be one of ${GAME_NAMES.join(', ')}, got "chess"`],
  [
    `game: minesweeper\nformat: 2\n${CHECK}`,
    's:2: format must be 1, the newest that this release reads, got 2',
  ],
  [`game: minesweeper\nGame: bomberman\n${CHECK}`, 's:2: game is given twice'],
  [`game: minesweeper\noptions: { mines: 1, Mines: 2 }\n${CHECK}`, 's:2: mines is given twice'],
  [`game: minesweeper\noptions:\n  Width: 3\n  MINES: 99\n${CHECK}`, 's:4: mines must be'],
  [`game: minesweeper\nstep: []`, 's:2: unknown key "step" in a scenario; allowed: '],
  [`game: minesweeper\n\tsteps: []`, /^s:[12]: /],
  [
    `game: minesweeper\noptions:\n  layout:\n    - *..\n${CHECK}`,
    's:4: *.. names no earlier anchor; a drawing goes in a block',
  ],
  [
    `game: minesweeper\noptions:\n  width: 3\n  mines: 99\n${CHECK}`,
    's:4: mines must be an integer from 0 to 23',
  ],
  [
    `game: bomberman\noptions:\n  rules:\n    range: 1\n    fuse: 1\n${CHECK}`,
    's:5: unknown key "fuse" in rules',
  ],
  [
    `game: bomberman\noptions:\n  map: |\n    1..\n    ..\n    ..d\n${CHECK}`,
    's:3: map row 1 must be',
  ],
  [
    `game: bomberman\noptions:\n  map:\n    - 1.d\n    - ###\n    - ...\n${CHECK}`,
    's:5: the item is empty (# starts a comment); a drawing goes in a block',
  ],
  ['```yaml\ngame: minesweeper', /^s:1: .*, in "```yaml"$/],
  [`${MINES}- reveal 0 0`, 's:3: the scenario checks nothing'],
  [`${MINES}- expect: {}`, 's:4: expect must be a mapping that is not empty'],
  [`${MINES}- expect: &a { b: *a }`, 's:4: *a names no earlier anchor'],
  [
    `${MINES}- expect: { mines: 1 }\n- dig 0 0`,
    's:5: "dig 0 0" is not a move; these are: "reveal 3 4"',
  ],
  [`name: [&a 1${', *a'.repeat(100)}]`, 's:1: a scenario may have at most 99 aliases'],
  [`${MINES}- events: []`, 's:4: events and refused go with a move'],
  [
    'game: bomberman\nsteps:\n- wait x1000001\n- expect: { tick: 1 }',
    's:3: a scenario may play at most 1,000,000 steps',
  ],
  [`name: ${'['.repeat(20_000)}`, 's:1: it is nested too deeply'],
])('invalid scenario %# gets its line and cause', async (text, message) => {
  const [result] = await testText('s', text);
  expect(result.status).toBe('invalid');
  expect(result.error).toMatch(message);
});

test('a damaged scenario passes, fails or gets a message with its line', async () => {
  const property = fc.asyncProperty(damaged(GOLDEN), async (text) => {
    for (const { status, error } of await testText('s', text)) {
      expect(error ?? status).toMatch(/^(passed$|failed$|s:[1-9]\d*: \S)/);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

describe('games test', () => {
  const files = {
    'all/a.yaml': `${MINES}- expect: { mines: 1 }`,
    'all/deeper/B.YML': `name: <b> & "c"\n${MINES}- reveal 0 0\n- expect: { revealed: 5 }`,
    'all/notes.txt': 'not a scenario',
    'bad.yaml': 'game: 7',
  };

  test('shows the place, both values and the board of a failure', async () => {
    const { status, stdout } = await scratchFolder(files).games('test all');
    expect(status).toBe(1);
    expect(stdout).toBe(`ok   a.yaml (all/a.yaml:1)
FAIL <b> & "c" (all/deeper/B.YML:1)

  all/deeper/B.YML:6: revealed
    expected 5
    actual   4

  01##
  01##
  playing: 4 opened, 1 of 1 mines left

1 passed, 1 failed
`);
  });

  test('goes on past a path that is missing or holds no scenario', async () => {
    const box = scratchFolder({ ...files, 'none/notes.txt': '' });
    expect(await box.games('test gone.yaml none all/a.yaml all/a.yaml')).toEqual({
      status: 2,
      stdout: 'ok   a.yaml (all/a.yaml:1)\n1 passed, 0 failed, 2 invalid\n',
      stderr:
        'error: gone.yaml: no such file or folder\nerror: none: the folder has no .yaml or .yml file\n',
    });
  });

  test('writes JUnit XML, and goes on past a file that is invalid', async () => {
    const { status, stdout, stderr } = await scratchFolder(files).games(
      'test bad.yaml all --reporter JUnit',
    );
    expect([status, stderr]).toEqual([2, 'error: bad.yaml:1: game must be text, got 7\n']);
    expect(stdout).toMatch(
      /^<\?xml .*\n<testsuites name="games test" tests="3" failures="1" errors="1">/,
    );
    expect(stdout).toContain('<error message="bad.yaml:1: game must be text, got 7"/>');
    expect(stdout).toMatch(
      /name="&lt;b> &amp; &quot;c&quot;" .*\s+<failure message="all\/deeper\/B.YML:6: revealed">/,
    );
  });
});
