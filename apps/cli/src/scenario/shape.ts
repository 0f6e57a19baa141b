// Checks the keys and types of a scenario. schema.ts says the same to editors, as JSON Schema.

import * as v from 'valibot';
import { isRecord } from '../io/json.ts';
import { findName, quote } from '../io/text.ts';
import { type Path, ScenarioError, type SourceDocument } from './yaml.ts';

const FORMAT = 1;
const SEAT = 'an integer from 0';

const text = v.string('text');
const mapping = v.custom<Record<string, unknown>>(isRecord, 'a mapping');
const filledMapping = v.pipe(
  mapping,
  v.check((fields) => Object.keys(fields).length > 0, 'a mapping that is not empty'),
);

export const STEP = v.strictObject({
  move: v.optional(text),
  refused: v.optional(text),
  events: v.optional(v.array(v.union([text, filledMapping], 'a type or a mapping'), 'a list')),
  expect: v.optional(filledMapping),
  seat: v.optional(v.pipe(v.number(SEAT), v.integer(SEAT), v.minValue(0, SEAT))),
});

export const SCENARIO = v.strictObject({
  format: v.optional(v.literal(FORMAT, `${FORMAT}, the newest that this release reads`)),
  name: v.optional(text),
  game: text,
  seed: v.optional(
    v.union([text, v.pipe(v.number(), v.safeInteger('text or an integer'))], 'text or an integer'),
  ),
  options: v.optional(mapping),
  refused: v.optional(v.pipe(text, v.nonEmpty('text that is not empty'))),
  steps: v.optional(v.array(v.unknown(), 'a list')),
});

export type StepShape = v.InferOutput<typeof STEP>;
export type ScenarioShape = Omit<v.InferOutput<typeof SCENARIO>, 'steps'> & { steps: StepShape[] };

export function checkShape(source: SourceDocument): ScenarioShape {
  const scenario = checkMapping(SCENARIO, source.value, source, []);
  const steps = (scenario.steps ?? []).map((step, at) => checkStep(step, source, ['steps', at]));
  if (scenario.refused !== undefined && scenario.steps) {
    throw new ScenarioError(
      source.lineOf(['steps']),
      'options that are refused leave no game for steps',
    );
  }
  if (
    !scenario.refused &&
    !steps.some(({ expect, events, refused }) => expect ?? events ?? refused)
  ) {
    const problem = 'the scenario checks nothing: it needs a step with expect, events or refused';
    throw new ScenarioError(source.lineOf(['steps']), problem);
  }
  return { ...scenario, steps };
}

function checkStep(value: unknown, source: SourceDocument, path: Path): StepShape {
  if (typeof value === 'string') return { move: value };
  const step = checkMapping(STEP, value, source, path);
  const fail = (problem: string): ScenarioError => new ScenarioError(source.lineOf(path), problem);
  if (step.move === undefined) {
    if (step.events || step.refused !== undefined) throw fail('events and refused go with a move');
    if (!step.expect) throw fail('a step needs a move or an expect');
  }
  if (step.seat !== undefined && !step.expect) throw fail('seat goes with an expect');
  if (step.events && step.refused !== undefined) throw fail('a move that is refused has no events');
  return step;
}

/** Keys may be in any letter case. */
function checkMapping<Schema extends typeof STEP | typeof SCENARIO>(
  schema: Schema,
  value: unknown,
  { lineOf }: SourceDocument,
  path: Path,
): v.InferOutput<Schema> {
  const keys = Object.keys(schema.entries);
  const what = path.length > 0 ? 'a step' : 'a scenario';
  const fail = (inner: Path, problem: string): ScenarioError =>
    new ScenarioError(lineOf([...path, ...inner]), problem);
  if (!isRecord(value)) {
    throw fail([], `${what} must be a mapping with ${keys.join(', ')}, got ${quote(value)}`);
  }

  const fields: Record<string, unknown> = {};
  for (const [given, field] of Object.entries(value)) {
    const key = findName(keys, given);
    if (!key)
      throw fail([given], `unknown key ${quote(given)} in ${what}; allowed: ${keys.join(', ')}`);
    if (key in fields) throw fail([given], `${key} is given twice`);
    fields[key] = field;
  }
  const result = v.safeParse(schema, fields, { abortEarly: true });
  if (result.success) return result.output;
  const [{ input, message, path: inner = [] }] = result.issues;
  const place = inner.map(({ key }) => String(key));
  const problem = input === undefined ? 'is missing' : `must be ${message}, got ${quote(input)}`;
  throw fail(place, `${place.join('.')} ${problem}`);
}
