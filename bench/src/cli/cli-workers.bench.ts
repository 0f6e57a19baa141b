import { report } from '../measure.ts';
import { simulate } from './command-line.ts';

// Each worker compiles the bot for itself, which takes seconds, so a short run gains less.
const workload = { game: 'minesweeper', bot: 'fast', options: { preset: 'hard' }, games: 100_000 };

const [one, two] = [simulate(workload, 1), simulate(workload, 2)];
report('fast, 100,000 games: one worker', one.wallMs / 1000, 's');
report('fast, 100,000 games: two workers against one', one.wallMs / two.wallMs, '×');
report('their processor time against that of one', two.cpuMs / one.cpuMs, '×');
