import { defineRoutes } from '../shell/routing/router.ts';
import { LESSONS } from './saves/lessons.ts';

export const { paths, routeOf, goTo } = defineRoutes('minesweeper', [
  '',
  'play',
  'statistics',
  'analyse',
  'learn',
  ...LESSONS.map((lesson) => `learn/${lesson}` as const),
]);
