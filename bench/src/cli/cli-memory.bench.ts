import { report } from '../measure.ts';
import { MAIN, node, results, simulate } from './command-line.ts';

function peakMb(games: number): number {
  return simulate({ game: 'minesweeper', bot: 'random', options: {}, games }, 2).peakMb;
}

const [few, many] = [peakMb(100_000), peakMb(1_000_000)];
report('peak memory, 100,000 games on two workers', few, 'MB');
report('peak memory, 1,000,000 games on two workers', many, 'MB');
report('the one against the other', many / few, '×');

const merged = node(MAIN, 'report', results);
report('report on 1,000,000 games', merged.cpuMs, 'ms of CPU');
report('its peak memory', merged.peakMb, 'MB');
