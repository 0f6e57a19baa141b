export { type BoardStats, boardStats, type StatsInput } from './stats.ts';
