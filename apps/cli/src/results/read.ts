// Reads and checks results files: a header line, and then a line of JSON for each game.

import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { InputError, within } from '../errors.ts';
import { isRecord, parseJson } from '../io/json.ts';
import { readLines } from '../io/read.ts';
import { quote } from '../io/text.ts';
import { MAX_ENTRIES, MAX_GAMES, MAX_PAIRINGS, MAX_SPRT_ELO } from '../limits.ts';
import {
  type GameRecord,
  OUTCOMES,
  RESULTS_FORMAT,
  type Run,
  rangeOf,
  seatsOf,
  seedOf,
  type TournamentRun,
  teammatesOf,
} from './run.ts';
import { countGames, countSides } from './tournament.ts';

const MAX_SEATS = 64;
/** The seatings of unequal teams multiply, so team games have fewer. */
const MAX_TEAM_SEATS = 16;
const MAX_NESTING = 16;
const BY_SEAT = ['scores', 'moves', 'ms'] as const;

const integer = (min: number, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const between = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.gtValue(low), v.ltValue(high));

const RUN = v.object({
  format: integer(1),
  game: v.string(),
  rules: integer(1),
  config: v.pipe(
    v.record(v.string(), v.unknown()),
    v.check((config) => isShallow(config, MAX_NESTING), `at most ${MAX_NESTING} levels deep`),
  ),
  bots: v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(MAX_SEATS)),
  // `v.record` would leave out a bot with a name such as "prototype".
  sources: v.pipe(
    v.custom<Record<string, string>>(isRecord),
    v.check(
      (hashes) => Object.values(hashes).every((hash) => typeof hash === 'string'),
      'text for each bot',
    ),
  ),
  rotate: v.boolean(),
  maxSteps: integer(0),
  seed: v.string(),
  count: integer(1, MAX_GAMES),
  shard: v.pipe(
    v.object({ index: integer(1), of: integer(1) }),
    v.check(({ index, of }) => index <= of, 'one of its run'),
  ),
});

const TOURNAMENT_RUN = v.object({
  ...RUN.entries,
  bots: v.pipe(
    v.array(v.string()),
    v.minLength(2),
    v.maxLength(MAX_ENTRIES),
    v.check(areDistinct, 'different names'),
  ),
  tournament: v.object({
    sides: v.pipe(v.array(integer(0)), v.minLength(1), v.maxLength(MAX_TEAM_SEATS)),
    pairings: v.pipe(v.array(v.array(integer(0))), v.maxLength(MAX_PAIRINGS)),
    rounds: integer(1),
    sprt: v.optional(
      v.object({
        elo0: between(-MAX_SPRT_ELO, MAX_SPRT_ELO),
        elo1: between(-MAX_SPRT_ELO, MAX_SPRT_ELO),
        alpha: between(0, 0.5),
        beta: between(0, 0.5),
      }),
    ),
  }),
});

const RECORD = v.object({
  index: integer(0),
  seed: v.string(),
  outcome: v.picklist(OUTCOMES),
  steps: integer(0),
  digest: v.string(),
  seats: v.array(v.string()),
  winner: v.nullable(integer(0)),
  winners: v.optional(v.array(integer(0))),
  scores: v.array(v.pipe(v.number(), v.finite())),
  error: v.optional(v.string()),
  failed: v.optional(v.array(integer(0))),
});

const TOURNAMENT_RECORD = v.object({
  ...RECORD.entries,
  moves: v.array(integer(0)),
  ms: v.array(v.pipe(v.number(), v.minValue(0), v.finite())),
  link: v.optional(v.pipe(v.string(), v.regex(/^[\w.-]+$/))),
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
    if (cut) throw notJson(path, cut);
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
  if (cut && !run && !cut.text.startsWith('{')) throw notJson(path, cut);
  if (cut) yield cut;
}

function notJson(path: string, { line, text }: { line: number; text: string }): InputError {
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
  const run: Run =
    value.format === RESULTS_FORMAT
      ? checkSchedule(check(TOURNAMENT_RUN, value))
      : check(RUN, value);
  const { teams } = run.config;
  const { length } = run.tournament?.sides ?? run.bots;
  const seats = v.pipe(v.array(integer(0)), v.length(length), v.maxLength(MAX_TEAM_SEATS));
  if (v.is(v.optional(seats), teams)) return run;
  throw new InputError(`config.teams must be a team number for each seat, got ${quote(teams)}`);
}

function checkSchedule(run: TournamentRun): Run {
  const { bots, count, rotate, tournament } = run;
  const { sides, pairings, sprt } = tournament;
  const size = countSides(tournament);
  const isPairing = (pairing: number[]): boolean =>
    pairing.length === size && areDistinct(pairing) && pairing.every((bot) => bot < bots.length);
  const fits =
    countGames(tournament) === count &&
    rotate === size > 1 &&
    new Set(sides).size === size &&
    sides.every((side) => side < size) &&
    pairings.every(isPairing) &&
    (rotate || areDistinct(pairings.flat())) &&
    (!sprt || (bots.length === 2 && countGames(tournament, 1) === 2));
  if (fits) return run;
  throw new InputError("the tournament's sides, pairings and rounds do not fit its bots and count");
}

function areDistinct<Item>(items: Item[]): boolean {
  return new Set(items).size === items.length;
}

function parseRecord(value: unknown, run: Run): GameRecord {
  const record: GameRecord = run.tournament
    ? check(TOURNAMENT_RECORD, value)
    : check(RECORD, value);
  const { index, seed, seats, winner, winners, outcome, failed } = record;
  const { start, end } = rangeOf(run);
  const mismatch = (field: string, expected: string, got: unknown): InputError =>
    new InputError(`${field} must be ${expected} in this run, got ${quote(got)}`);

  if (index < start || index >= end) throw mismatch('index', `from ${start} to ${end - 1}`, index);
  if (seed !== seedOf(run, index)) throw mismatch('seed', quote(seedOf(run, index)), seed);
  const seated = seatsOf(run, index);
  if (seats.length !== seated.length || seats.some((name, seat) => name !== seated[seat])) {
    throw mismatch('seats', quote(seated), seats);
  }
  for (const field of BY_SEAT) {
    const list = record[field];
    if (list && list.length !== seats.length) throw mismatch(field, 'one for each seat', list);
  }
  if (failed && (outcome !== 'error' || failed.some((seat) => seat >= seats.length))) {
    throw mismatch('failed', 'seats of a game that ended as an error', failed);
  }
  if (winner !== null && (winner >= seats.length || (outcome !== 'won' && !failed))) {
    throw mismatch('winner', 'a seat of a game that was won or forfeited, or null', winner);
  }
  if (run.config.teams && winner !== null) throw mismatch('winner', 'null', winner);
  if (!areWinnersRight(record, run)) {
    const expected = run.config.teams ? 'the seats of the team that won, if one did' : 'left out';
    throw mismatch('winners', expected, winners);
  }
  return record;
}

function areWinnersRight({ winners, outcome, failed }: GameRecord, { config }: Run): boolean {
  if (!config.teams || !winners) return !config.teams && !winners;
  const [first] = winners;
  if (first === undefined) return outcome !== 'won';
  const isDecided = outcome === 'won' || failed !== undefined;
  return isDecided && isDeepStrictEqual(winners, teammatesOf(config.teams, first));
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
