// The fields of --json are kept for good. A new one is added here, and to the manual.

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { REPOSITORY, sandbox } from './cli.fixture.ts';
import { readPage } from './manual.fixture.ts';
import { createProgram } from './program.ts';
import { resultsOf } from './results/results.fixture.ts';

const REPLAY = join(REPOSITORY, 'apps/cli/golden/replay-v1-minesweeper.json');
const FILES = {
  battle: resultsOf('0e', { bots: ['a', 'b'], rotate: true }),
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

const TOTALS =
  'games steps outcomes{won lost draw timeout error} bots{name seats wins winRate ci95 meanScore}';
const SUMMARY = `game config seed ${TOTALS} errors{index seed error}`;
const RUN = `${SUMMARY} count missing{count ranges} doubled{count ranges} conflicts winsBySeat`;
const SIDE = 'name run seats winsAlone';
const COMPARISON = `a{${SIDE}} b{${SIDE}} games difference ci95 pValue significant`;
const SCENARIO = 'file line name status failures{line what expected actual} board error';
const STATISTICS = 'bbbv bbbvSolved openings islands zini clicks efficiency bbbvPerSecond';

const COMMANDS = [
  ['simulate', ['minesweeper', '--games=1', '--bot=bot.mjs'], SUMMARY],
  ['report', ['battle'], `${TOTALS} runs{${RUN}} comparisons{${COMPARISON}}`],
  ['test', ['fails'], `passed failed invalid scenarios{${SCENARIO}}`],
  ['verify', [REPLAY, 'gone'], 'file ok game seed steps digest result code error'],
  ['replay', [REPLAY], 'game seed step steps digest view'],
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
    expect(fieldsOf(JSON.parse(stdout))).toBe(fields);
    const manual = readPage('docs/cli.md') + readPage('docs/minesweeper-files.md');
    expect(fields.match(/\w+/g).filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
  },
);

test('no command is left out', () => {
  const names = createProgram().commands.map((command) => command.name());
  expect(COMMANDS.map(([name]) => name)).toEqual(names);
});
