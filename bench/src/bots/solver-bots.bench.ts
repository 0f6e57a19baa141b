// GAMES=100000 plays that many games in each row. ROWS=best,hard,safe keeps only the rows that
// have all those words. SEEDS=word plays the seeds `word 0`, `word 1` and so on.

import {
  createRng,
  definition,
  type MinesweeperOptions,
  playGame,
  toAction,
} from '@games/minesweeper-core';
import { best, fast } from '@games/minesweeper-core/bots';
import { medianCpuMs, peakMemoryMb, report } from '../measure.ts';

const BOTS = { fast, best };
const BOARDS: readonly MinesweeperOptions[] = [
  { preset: 'hard', firstClick: 'safe' },
  { preset: 'hard', firstClick: 'opening' },
  { preset: 'easy', firstClick: 'safe' },
  { preset: 'easy', firstClick: 'opening' },
  { preset: 'easy9', firstClick: 'safe' },
  { preset: 'easy9', firstClick: 'opening' },
  { preset: 'medium', firstClick: 'safe' },
  { preset: 'medium', firstClick: 'opening' },
  { preset: 'hard32', firstClick: 'safe' },
  { preset: 'hard32', firstClick: 'opening' },
];

const games = Number(process.env.GAMES ?? 1000);
if (!Number.isInteger(games) || games < 1) throw new Error('GAMES must be a whole number above 0');
const seeds = process.env.SEEDS ?? 'bench';
const words = process.env.ROWS?.split(',') ?? [];

for (const options of BOARDS) {
  for (const [name, bot] of Object.entries(BOTS)) {
    const row = [name, options.preset, options.firstClick];
    if (!words.every((word) => row.includes(word))) continue;
    let wins = 0;
    let totalMs = 0;
    let worstMs = 0;
    for (let index = 0; index < games; index++) {
      const before = process.cpuUsage();
      const seed = `${seeds} ${index}`;
      const played = await playGame(definition, { options: { ...options, seed }, bots: [bot] });
      const { user, system } = process.cpuUsage(before);
      if (played.error) throw new Error(`${seed}: ${played.error}`);
      if (played.outcome === 'won') wins++;
      totalMs += (user + system) / 1000;
      worstMs = Math.max(worstMs, (user + system) / 1000);
    }
    const label = row.join(', ');
    report(`${label}: won of ${games}, with 95% interval`, withInterval(wins, games), '%');
    report(`${label}: speed`, (1000 * games) / totalMs, 'games/s');
    report(`${label}: slowest game`, worstMs, 'ms');
  }
}
if (words.length === 0) {
  const ms = medianCpuMs(playUnrecorded, 3);
  report(
    'fast, hard, safe: speed on the fast tier, with no record',
    (1000 * games) / ms,
    'games/s',
  );
}
report('peak memory', peakMemoryMb(), 'MB');

function playUnrecorded(): void {
  const config = definition.parseOptions({ preset: 'hard' });
  const context = { seat: 0, rng: createRng('unused'), config: definition.publicConfig(config) };
  const sim = definition.create(config).toSim();
  const view = sim.view();
  for (let index = 0; index < games; index++) {
    sim.reset(`${seeds} ${index}`);
    const play = fast(context);
    while (sim.status === 'ready' || sim.status === 'playing') {
      const commands = definition.toSteps([play(sim.view(view))]);
      for (const command of commands) sim.advance([toAction(command)]);
    }
  }
}

function withInterval(wins: number, games: number): string {
  const rate = wins / games;
  const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / games);
  return `${(100 * rate).toFixed(2)} ± ${(100 * margin).toFixed(2)}`;
}
