// What a tournament costs beside the same games through `simulate`, and its report on a million games.

import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { report } from '../measure.ts';
import { MAIN, node, results } from './command-line.ts';

const EXAMPLES = join(import.meta.dirname, '../../../examples/bots');
const DUEL = ['bomberman', '--set=mode=battle', '--set=pace=turns', '--set=players=2'];
const OUTPUT = ['--seed=bench', `--out=${results}`, '--force'];
const FIELD = 50;

const readLines = () =>
  readFileSync(results, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** The shell's `times` counts the bots' processes too. */
function play(...args: string[]): { cpuSeconds: number; steps: number } {
  const command = [process.execPath, MAIN, ...args, ...OUTPUT, '--workers=1', '--timeout=60'];
  const script = '"$@" >/dev/null && times';
  const times = execFileSync('sh', ['-c', script, 'sh', ...command], { encoding: 'utf8' });
  const parts = [...times.matchAll(/(\d+)m([\d.]+)s/g)];
  return {
    cpuSeconds: parts.reduce(
      (sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds),
      0,
    ),
    steps: readLines().reduce((sum, { steps = 0 }) => sum + steps, 0),
  };
}

/** The two commands draw other maps, so their costs are compared for each step. */
function compare(what: string, game: string[], bot: string, rounds: number): void {
  const isDuel = game === DUEL;
  const entries = ['a', 'b', 'c'].map((name) => `--bot=${name}=${bot}`);
  const contest = play('tournament', ...game, ...entries, `--rounds=${rounds}`);
  // Three bots make three pairings, or play alone three times.
  const games = `--games=${3 * (isDuel ? 2 * rounds : rounds)}`;
  const run = play('simulate', ...game, ...entries.slice(0, isDuel ? 2 : 1), games);
  const ratio = contest.cpuSeconds / contest.steps / (run.cpuSeconds / run.steps);
  report(`${what}, ${rounds} rounds: a tournament adds`, (ratio - 1) * 100, '%');
  report('its cost for each step', (contest.cpuSeconds / contest.steps) * 1e6, 'µs');
}

/** Plays a few rounds, and repeats their results until there are a million games. */
function measureReport(game: string, played: number): void {
  const entries = Array.from({ length: FIELD }, (_, at) => `--bot=student${at}=random`);
  node(MAIN, 'tournament', game, ...entries, `--rounds=${played}`, ...OUTPUT);
  const [run, ...games] = readLines();
  const { pairings } = run.tournament;
  const legs = pairings[0].length;
  const rounds = Math.ceil(1e6 / (pairings.length * legs));
  const count = rounds * pairings.length * legs;
  writeFileSync(
    results,
    `${JSON.stringify({ ...run, tournament: { ...run.tournament, rounds }, count })}\n`,
  );
  for (let pairing = 0; pairing < pairings.length; pairing++) {
    const lines = Array.from({ length: rounds * legs }, (_, at) => {
      const { link, ...record } = games[pairing * played * legs + (at % (played * legs))];
      const place = { index: pairing * rounds * legs + at, seed: `bench:${Math.floor(at / legs)}` };
      return `${JSON.stringify({ ...record, ...place, link: at < played * legs ? link : undefined })}\n`;
    });
    appendFileSync(results, lines.join(''));
  }
  const { cpuMs, peakMb } = node(MAIN, 'report', results, `--html=${results}.html`, '--force');
  report(`${game}: report --html on ${FIELD} bots and a million games`, cpuMs, 'ms of CPU');
  report('its peak memory', peakMb, 'MB');
}

const PARTS: Record<string, () => void> = {
  builtIn() {
    compare('hunter', DUEL, 'hunter', 500);
    compare('fast', ['minesweeper', '--set=preset=hard'], 'fast', 3000);
  },
  program: () => compare('a Python program', DUEL, `exec:python3 "${EXAMPLES}/bomberman.py"`, 50),
  module() {
    compare('a module', DUEL, `${EXAMPLES}/bomberman.ts`, 50);
    const search = `${results}.ts`;
    writeFileSync(search, "export { search as default } from '@games/bomberman-core/bots';");
    compare('search as a module', DUEL, search, 25);
  },
  report() {
    measureReport('bomberman', 2);
    measureReport('minesweeper', 100);
  },
};
for (const [name, part] of Object.entries(PARTS))
  if (process.env.PART?.includes(name) ?? true) part();
