import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { REPOSITORY } from '../folder.fixture.ts';
import { GAME_NAMES, loadGame } from '../games/registry.ts';
import { findScenarioFiles, testText } from './command.ts';
import { schema } from './schema.ts';
import { SCENARIO, STEP } from './shape.ts';
import { parseYaml } from './yaml.ts';

const validate = new Ajv({ strictTypes: false }).compile(schema);

test("the schema has the validator's keys and games", () => {
  expect(Object.keys(schema.properties)).toEqual(Object.keys(SCENARIO.entries));
  expect(Object.keys(schema.properties.steps.items.anyOf[1].properties)).toEqual(
    Object.keys(STEP.entries),
  );
  expect(schema.properties.game.enum).toEqual(GAME_NAMES);
});

test.each(GAME_NAMES)('the schema has the options and choices that %s allows', async (game) => {
  const { definition } = await loadGame(game);
  const listedFor = (options) => {
    try {
      return definition.parseOptions(options);
    } catch ({ message }) {
      return /(?:allowed:|one of) (.*?)(?:, got .*)?$/.exec(message)[1].split(', ');
    }
  };
  const check = (node, wrap) => {
    if (node.items?.properties) check(node.items, (value) => wrap([value]));
    if (node.anyOf) check(node.anyOf.at(-1), wrap);
    if (node.enum) expect(node.enum).toEqual(listedFor(wrap('?')));
    if (!node.properties) return;
    expect(Object.keys(node.properties)).toEqual(listedFor(wrap({ '?': 1 })));
    for (const [key, child] of Object.entries(node.properties))
      check(child, (value) => wrap({ [key]: value }));
  };
  check(schema.allOf[GAME_NAMES.indexOf(game)].then.properties.options, (options) => options);
});

test('the schema accepts every scenario in the repository', () => {
  const files = [join(REPOSITORY, 'scenarios'), join(REPOSITORY, 'apps/cli/golden')].flatMap(
    findScenarioFiles,
  );
  const isRefused = (file) =>
    parseYaml(readFileSync(file, 'utf8')).some(({ value }) => !validate(value));
  expect(files.filter(isRefused)).toEqual([]);
});

const check = { expect: { status: 'ready' } };

test.each([
  [true, {}],
  [true, { seed: 7, format: 1, name: 'a' }],
  [true, { steps: [{ move: 'flag 0 0', events: ['marked'] }] }],
  [true, { steps: undefined, refused: 'bad-options', options: { colour: 1 } }],
  [true, { steps: [{ ...check, seat: 0 }] }],
  [false, { steps: [{ ...check, seat: -1 }] }],
  [false, { steps: [check, { move: 'flag 0 0', seat: 0 }] }],
  [false, { game: undefined }],
  [false, { format: 2 }],
  [false, { seed: 1.5 }],
  [false, { name: 7 }],
  [false, { extra: 1 }],
  [false, { options: [] }],
  [false, { options: { pace: 'turns' } }],
  [false, { options: { mines: 'many' } }],
  [false, { refused: 'bad-options' }],
  [false, { steps: undefined }],
  [false, { steps: undefined, refused: '' }],
  [false, { steps: ['flag 0 0'] }],
  [false, { steps: [check, {}] }],
  [false, { steps: [check, 7] }],
  [false, { steps: [{ expect: {} }] }],
  [false, { steps: [{ refused: 'game-over' }] }],
  [false, { steps: [{ move: 'flag 0 0', events: [{}] }] }],
  [false, { steps: [{ move: 'flag 0 0', events: [], refused: 'game-over' }] }],
])('the schema and the validator both say %s to %j', async (isValid, fields) => {
  const text = JSON.stringify({ game: 'minesweeper', steps: [check], ...fields });
  const [{ status }] = await testText('s', text);
  expect([validate(JSON.parse(text)), status !== 'invalid']).toEqual([isValid, isValid]);
});
