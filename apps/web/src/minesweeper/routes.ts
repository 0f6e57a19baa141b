import { defineRoutes } from '../shell/router.ts';

export const { paths, routeOf, goTo } = defineRoutes('minesweeper', ['', 'play', 'statistics']);
