// Bomberman's plug-in for the command line.

import {
  ARENAS,
  BOSSES,
  type BombermanTypes,
  type Direction,
  definition,
  type Input,
  LIMITS,
  MAP_SYMBOLS,
  POWER_UPS,
} from '@games/bomberman-core';
import {
  definePlugin,
  type OptionSchema,
  type OptionSchemas,
  type ScenarioMove,
} from '../plugin.ts';
import { readMapFile } from './map-file.ts';
import { createControls, LASTING_ITEMS, paint } from './terminal.ts';

const integer = { type: 'integer' };
const boolean = { type: 'boolean' };
const each = (names: string[], schema: OptionSchema): OptionSchemas =>
  Object.fromEntries(names.map((name) => [name, schema]));
const mapping = (properties: OptionSchemas): OptionSchema => ({
  type: 'object',
  additionalProperties: false,
  properties,
});
const symbols = Object.entries(MAP_SYMBOLS).map(([name, symbol]) => `${symbol} ${name}`);
const { players, level, score, side, drawnSide, sight, weight, ...rules } = LIMITS;

const OPTIONS = {
  mode: {
    description: 'classic: destroy every enemy. battle: be the last player standing.',
    enum: ['classic', 'battle'],
  },
  pace: {
    description: 'realtime: 60 ticks a second. turns: one tile a tick.',
    enum: ['realtime', 'turns'],
  },
  players: { description: 'How many seats. A map sets it by its starts.', ...integer },
  level: { description: 'From 1, in classic.', ...integer },
  width: { description: 'Odd, the outer wall included.', ...integer },
  height: { description: 'Odd, the outer wall included.', ...integer },
  map: {
    description: `Rows of these symbols: ${symbols.join(', ')}`,
    type: ['string', 'array'],
    items: { type: 'string' },
  },
  rules: {
    description: 'Values in place of those that the pace and mode choose.',
    ...mapping({
      ...each(Object.keys(rules), integer),
      friendlyFire: { description: "false: a teammate's blast does no harm.", ...boolean },
      solidPlayers: { description: 'true: players block each other.', ...boolean },
      sight: { description: 'Fog: how many tiles a seat sees each way.', ...integer },
    }),
  },
  carry: {
    description: 'What each seat starts with.',
    type: 'array',
    items: mapping({
      ...each(['lives', 'score', 'bombs', 'range', 'moveTicks'], integer),
      ...each(['kick', ...LASTING_ITEMS], boolean),
    }),
  },
  teams: {
    description: 'A team number for each seat, in a battle.',
    type: 'array',
    items: integer,
  },
  items: {
    description: 'What blocks drop: party, or a weight for each kind.',
    anyOf: [{ enum: ['party'] }, mapping(each(Object.keys(POWER_UPS), integer))],
  },
  arena: { description: 'A built-in map.', enum: Object.keys(ARENAS) },
  boss: { description: 'The boss to beat, in classic.', enum: Object.keys(BOSSES) },
};

export const plugin = definePlugin<BombermanTypes>({
  definition,
  options: OPTIONS,
  drawnOption: 'map',
  readDrawing: async (path) => readMapFile(path),
  hasRivals: ({ mode }) => mode === 'battle',
  tournamentOptions({ mode = 'battle', pace = 'turns', ...given }) {
    if (mode !== 'battle' || given.map !== undefined) return { mode, pace, ...given };
    return { mode, pace, players: Array.isArray(given.teams) ? given.teams.length : 2, ...given };
  },
  isOut: ({ players }, seat) => players[seat]?.lives === 0,
  async loadBots() {
    const { idle, random, easyHunter, hunter, search } = await import('@games/bomberman-core/bots');
    return { idle, random, easyHunter, hunter, search };
  },
  botVersions: { idle: 1, random: 1, easyHunter: 2, hunter: 2, search: 3 },
  companion: 'easyHunter',
  loadModules: async () => ({
    '@games/bomberman-core': await import('@games/bomberman-core'),
    '@games/bomberman-core/bots': await import('@games/bomberman-core/bots'),
  }),
  loadOnline: async () => (await import('./online.ts')).createOnline(OPTIONS),
  parseMove,
  moveExamples: ['right', 'wait x10', 'bomb down x2', 'bomb, left', 'use', 'wait, resign'],
  paint,
  createControls,
});

const REPEAT = / x ?([1-9]\d*)$/;
const DIRECTIONS: readonly Direction[] = ['up', 'down', 'left', 'right'];

/** An input for each seat, between commas. With `xN` the directions are held for N ticks. */
function parseMove(text: string): ScenarioMove<BombermanTypes> | undefined {
  const step = text.replace(REPEAT, '').split(',').map(parseInput);
  if (step.includes(undefined)) return undefined;
  const ticks = Number(REPEAT.exec(text)?.[1] ?? 1);
  return { step, hold: { step: step.map((input) => ({ move: input?.move })), times: ticks - 1 } };
}

/** `wait`, `resign`, or any of a direction, `bomb` and `use`, in any order. */
function parseInput(text: string): Input | undefined {
  if (text.trim() === 'wait') return {};
  if (text.trim() === 'resign') return { resign: true };
  const words = text.trim().split(' ');
  const move = DIRECTIONS.find((direction) => words.includes(direction));
  const input = { move, bomb: words.includes('bomb'), use: words.includes('use') };
  return Object.values(input).filter(Boolean).length === words.length ? input : undefined;
}
