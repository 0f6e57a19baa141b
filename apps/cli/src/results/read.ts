import * as v from 'valibot';
import { InputError, within } from '../errors.ts';
import { isRecord, parseJson } from '../io/json.ts';
import { readLines } from '../io/read.ts';
import { quote } from '../io/text.ts';
import { MAX_GAMES } from '../limits.ts';
import { OUTCOMES } from './outcomes.ts';
import { type GameRecord, RESULTS_FORMAT, type Run, rangeOf, seatsOf, seedOf } from './run.ts';

const MAX_SEATS = 64;
const MAX_NESTING = 16;

const whole = (min: number, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const RUN: v.GenericSchema<Run> = v.object({
  format: whole(1),
  game: v.string(),
  rules: whole(1),
  config: v.pipe(
    v.record(v.string(), v.unknown()),
    v.check((config) => isShallow(config, MAX_NESTING), `at most ${MAX_NESTING} levels deep`),
  ),
  bots: v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(MAX_SEATS)),
  sources: v.record(v.string(), v.string()),
  rotate: v.boolean(),
  maxSteps: whole(0),
  seed: v.string(),
  count: whole(1, MAX_GAMES),
  shard: v.pipe(
    v.object({ index: whole(1), of: whole(1) }),
    v.check(({ index, of }) => index <= of, 'one of its run'),
  ),
});

const RECORD: v.GenericSchema<GameRecord> = v.object({
  index: whole(0),
  seed: v.string(),
  outcome: v.picklist(OUTCOMES),
  steps: whole(0),
  digest: v.string(),
  seats: v.array(v.string()),
  winner: v.nullable(whole(0)),
  scores: v.array(v.pipe(v.number(), v.finite())),
  error: v.optional(v.string()),
});

export type Entry = { line: number } & (
  | { kind: 'header'; run: Run }
  | { kind: 'game'; record: GameRecord }
  /** The last line, if its writer was stopped before the end of it. */
  | { kind: 'cut'; text: string }
);

/** Reads a results file, or several that were joined. Every game fits the header before it. */
export function* readResults(path: string): Generator<Entry> {
  let run: Run | undefined;
  let cut: (Entry & { kind: 'cut' }) | undefined;
  for (const [text, line] of readLines(path)) {
    if (cut) throw notJson(path, cut.line, cut.text);
    const value = parseJson(text);
    if (value === undefined) {
      cut = { kind: 'cut', text, line };
    } else if (!run || (isRecord(value) && 'format' in value)) {
      run = within(`${path}:${line}`, () => parseHeader(value));
      yield { kind: 'header', run, line };
    } else {
      const header = run;
      const record = within(`${path}:${line}`, () => parseRecord(value, header));
      yield { kind: 'game', record, line };
    }
  }
  if (cut && !run && !cut.text.startsWith('{')) throw notJson(path, cut.line, cut.text);
  if (cut) yield cut;
}

function notJson(path: string, line: number, text: string): InputError {
  return new InputError(`${path}:${line}: results have one JSON object a line, got ${quote(text)}`);
}

function parseHeader(value: unknown): Run {
  if (!isRecord(value) || !('format' in value) || 'moves' in value) {
    throw new InputError('results start with the header that `games simulate --out` writes');
  }
  if (typeof value.format === 'number' && value.format > RESULTS_FORMAT) {
    throw new InputError(
      `the results have format version ${value.format}, and this release reads up to ${RESULTS_FORMAT}`,
    );
  }
  return check(RUN, value);
}

function parseRecord(value: unknown, run: Run): GameRecord {
  const record = check(RECORD, value);
  const { index, seed, seats, scores, winner, outcome } = record;
  const { start, end } = rangeOf(run);
  const misfit = (field: string, expected: string, got: unknown): InputError =>
    new InputError(`${field} must be ${expected} in this run, got ${quote(got)}`);

  if (index < start || index >= end) throw misfit('index', `from ${start} to ${end - 1}`, index);
  if (seed !== seedOf(run, index)) throw misfit('seed', quote(seedOf(run, index)), seed);
  const seated = seatsOf(run, index);
  if (seats.length !== seated.length || seats.some((name, seat) => name !== seated[seat])) {
    throw misfit('seats', quote(seated), seats);
  }
  if (scores.length !== seats.length) throw misfit('scores', 'one for each seat', scores);
  if (winner !== null && (winner >= seats.length || outcome !== 'won')) {
    throw misfit('winner', 'a seat of a game that was won, or null', winner);
  }
  return record;
}

function check<Value>(schema: v.GenericSchema<Value>, value: unknown): Value {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue) ?? 'the line';
  if (issue.input === undefined) throw new InputError(`${field} is missing`);
  const allowed = issue.type === 'check' ? issue.message : (issue.expected ?? issue.type);
  throw new InputError(`${field} must be ${allowed}, got ${quote(issue.input)}`);
}

function isShallow(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((item) => isShallow(item, levels - 1));
}
