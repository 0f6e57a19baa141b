export const ROUTES = {
  start: 'minesweeper',
  play: 'minesweeper/play',
  statistics: 'minesweeper/statistics',
} as const;
