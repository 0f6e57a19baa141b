// The JSON Schema that editors use to complete and check scenario files, made from the games'
// plug-ins. The build writes it to scenario.schema.json.

import { GAME_NAMES, loadGame } from '../games/registry.ts';

const plugins = await Promise.all(GAME_NAMES.map(loadGame));

const text = (description: string) => ({ description, type: 'string' });
const requires = (...keys: string[]) => keys.map((key) => ({ required: [key] }));
const mapping = (properties: object) => ({
  type: 'object',
  additionalProperties: false,
  properties,
});
const filledMapping = { type: 'object', minProperties: 1 };

const seed = {
  description: "The game's seed: scenario, unless given.",
  type: ['string', 'integer'],
};
const move = text(
  plugins
    .map(({ definition, moveExamples }) => `In ${definition.name}: ${moveExamples.join('; ')}.`)
    .join(' '),
);

const step = {
  ...mapping({
    move,
    refused: text('The code with which the move must be refused.'),
    events: {
      description: 'Every event of the move, in order: its type, or the fields that matter.',
      type: 'array',
      items: { anyOf: [{ type: 'string' }, filledMapping] },
    },
    expect: {
      description: 'Fields of the view. A key may be a path, such as players.0.lives.',
      ...filledMapping,
    },
    seat: {
      description: 'Makes expect check what this seat sees, from 0.',
      type: 'integer',
      minimum: 0,
    },
  }),
  minProperties: 1,
  dependencies: { events: ['move'], refused: ['move'], seat: ['expect'] },
  not: { required: ['events', 'refused'] },
};

export const schema = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'Games scenario',
  description: 'A board, some moves, and what must follow. `games test` runs it.',
  ...mapping({
    format: { description: 'The version of the scenario format.', const: 1 },
    name: text('What the scenario shows.'),
    game: { enum: GAME_NAMES },
    seed,
    options: { description: "The engine's options.", type: 'object' },
    refused: {
      ...text(
        'In place of steps: the error code that the options must get, or part of the message.',
      ),
      minLength: 1,
    },
    steps: {
      description: 'Moves and checks, in order. At least one must check something.',
      type: 'array',
      items: { anyOf: [move, step] },
      contains: { type: 'object', anyOf: requires('expect', 'events', 'refused') },
    },
  }),
  required: ['game'],
  oneOf: requires('steps', 'refused'),
  allOf: plugins.map(({ definition, options }) => ({
    if: { properties: { game: { const: definition.name } }, not: { required: ['refused'] } },
    // biome-ignore lint/suspicious/noThenProperty: this is JSON Schema's keyword, not a promise.
    then: { properties: { options: mapping({ ...options, seed }) } },
  })),
};
