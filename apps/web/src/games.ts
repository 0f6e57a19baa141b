import { bombIcon, mineIcon } from './desktop/icons.ts';
import { registerGame } from './shell/registry.ts';

registerGame({
  name: 'minesweeper',
  title: { en: 'Minesweeper', pl: 'Saper' },
  icon: mineIcon,
  load: () => import('./minesweeper/index.ts'),
});

registerGame({
  name: 'bomberman',
  title: { en: 'Bomberman', pl: 'Bomberman' },
  icon: bombIcon,
  extensions: ['.map'],
  load: () => import('./bomberman/index.ts'),
});
