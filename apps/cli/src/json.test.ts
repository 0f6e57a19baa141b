// The fields of --json are kept for good. A new one is added here, and to the manual.

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createProgram } from './args/program.ts';
import { REPOSITORY, sandbox } from './cli.fixture.ts';
import { readReference } from './manual.fixture.ts';
import { serve } from './online/server.fixture.ts';
import { resultsOf } from './results/results.fixture.ts';

const REPLAY = join(REPOSITORY, 'apps/cli/golden/replay-v1-minesweeper.json');
const FILES = {
  battle: resultsOf('0e', { bots: ['a', 'b'], rotate: true }),
  solo: resultsOf('w'),
  board: '*.\n..\n',
  fails: 'game: minesweeper\nsteps: [expect: { mines: 1 }]\n---\ngame: chess',
  'bot.mjs': 'export default () => () => null',
};

/** The engines' own values, whose fields are in their listings. */
const OPAQUE = ['config', 'view', 'result', 'start', 'best', 'safe', 'mines', 'guesses'];

/** As `name{inner fields}`, with the items of a list taken together. */
function fieldsOf(value) {
  const objects = [value].flat().filter((item) => item?.constructor === Object);
  const names = [...new Set(objects.flatMap(Object.keys))];
  return names
    .map((name) => {
      const inner = OPAQUE.includes(name) ? '' : fieldsOf(objects.flatMap((item) => item[name]));
      return inner ? `${name}{${inner}}` : name;
    })
    .join(' ');
}

function expectDocumentedFields(json, fields) {
  expect(fieldsOf(JSON.parse(json))).toBe(fields);
  const manual = readReference();
  expect(fields.match(/\w+/g).filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
}

const TOTALS =
  'games steps outcomes{won lost draw timeout error} bots{name seats wins winRate ci95 meanScore}';
const SUMMARY = `game config seed ${TOTALS} isBalanced errors{index seed error}`;
const RUN = `${SUMMARY} count missing{count ranges} doubled{count ranges} conflicts winsBySeat`;
const SIDE = 'name bot run seats winsAlone';
const COMPARISON = `a{${SIDE}} b{${SIDE}} games voided difference ci95 pValue adjustedPValue significant`;
const SCENARIO = 'file line name status failures{line what expected actual} board error';
const STATISTICS = 'bbbv bbbvSolved openings islands zini clicks efficiency bbbvPerSecond';

const STANDINGS =
  'game config seed games count rounds standings{name rating ci95 games wins draws losses forfeits} ' +
  'crosstable timing{name moves msPerMove} failures{name index error} ' +
  'sprt{candidate baseline elo0 elo1 alpha beta pairs llr bounds accepted}';

const ROUND =
  'game link seat outcome winners seats{name kind score elapsedMs} seed steps digest result';

const COMMANDS = [
  ['simulate', ['minesweeper', '--games=1', '--bot=bot.mjs'], SUMMARY],
  [
    'tournament',
    ['minesweeper', '--rounds=1', '--bot=bot.mjs', '--bot=random', '--sprt=0,9'],
    STANDINGS,
  ],
  [
    'report',
    ['battle', 'solo'],
    `${TOTALS} runs{${RUN}} comparisons{${COMPARISON}} notCompared{runs reason}`,
  ],
  ['test', ['fails'], `passed failed invalid scenarios{${SCENARIO}}`],
  ['verify', [REPLAY, 'gone'], 'file ok game seed steps digest result code error'],
  ['replay', [REPLAY], 'game seed step steps digest view'],
  ['link', [REPLAY], 'game link'],
  ['play', ['minesweeper'], 'game seed steps digest view'],
  ['solve', ['board'], 'rows safe mines probabilities exact best'],
  ['generate', ['--out=new'], 'seed layout start file'],
  [
    'inspect',
    [REPLAY, 'gone'],
    `file ok kind format player program width height mines status timeMs ${STATISTICS} layout guesses warning code error`,
  ],
  ['convert', ['board', 'new.hex'], 'file kind format'],
];

test.each(COMMANDS)(
  '%s --json has its fields, and the manual names each',
  async (command, args, fields) => {
    const { stdout } = await sandbox(FILES).games([command, ...args, '--json']);
    expectDocumentedFields(stdout, fields);
  },
);

test('host and join --json have their fields, and the manual names each', async () => {
  const box = sandbox();
  const { host } = await serve(box);
  const first = await host('minesweeper', '--bot=fast', '--set=preset=easy', '--json');
  const second = box.games(['join', first.link, '--bot=fast', '--json']);
  for (const { stdout } of await Promise.all([first.done, second])) {
    expectDocumentedFields(stdout, ROUND);
  }
});

test('no command is left out', () => {
  const names = createProgram().commands.map((command) => command.name());
  expect([...COMMANDS.map(([name]) => name), 'host', 'join'].sort()).toEqual(names.sort());
});
