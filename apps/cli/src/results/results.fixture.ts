import { seatsOf, seedOf, teammatesOf } from './run.ts';

export function runOf(fields = {}) {
  return {
    format: 1,
    game: 'minesweeper',
    rules: 1,
    config: { preset: 'easy' },
    bots: ['a'],
    sources: {},
    rotate: false,
    maxSteps: 100,
    seed: 's',
    count: 4,
    shard: { index: 1, of: 1 },
    ...fields,
  };
}

const OUTCOMES = { w: 'won', l: 'lost', d: 'draw', t: 'timeout', e: 'error' };

/** A character for each game: an outcome's initial, a seat that won, or `.` to leave it out. */
export function resultsOf(games, fields = {}) {
  const run = runOf({ count: games.length, ...fields });
  const { teams } = run.config;
  const records = [...games].flatMap((mark, index) =>
    mark === '.'
      ? []
      : {
          index,
          seed: seedOf(run, index),
          outcome: OUTCOMES[mark] ?? 'won',
          steps: 10,
          digest: 'd',
          seats: seatsOf(run, index),
          winner: mark in OUTCOMES || teams ? null : Number(mark),
          winners: teams && teammatesOf(teams, Number(mark)),
          scores: run.bots.map(() => 1),
          error: mark === 'e' ? `${run.bots[0]} broke` : undefined,
        },
  );
  return [run, ...records].map((line) => `${JSON.stringify(line)}\n`).join('');
}

export function parseLines(text) {
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
