// What the desktop knows of the game before its code is loaded.

import { registerGame } from '../shell/registry.ts';
import { icon } from '../shell/ui/icon.ts';

registerGame({
  name: 'bomberman',
  title: { en: 'Bomberman', pl: 'Bomberman' },
  icon: icon(`
    ............y..y
    .............oy.
    ..........ttyrwy
    .........t...oy.
    ......kkkkk.y..y
    ....kkksssk.....
    ...kdddkkkkk....
    ..kdwwdddddkk...
    .kdwsdddddddkk..
    .kdsddddddddkk..
    .kddddddddddkk..
    .kdddddddddkkk..
    .kkdddddddkkkk..
    ..kkddddkkkkk...
    ...kkkkkkkkk....
    .....kkkkk......
  `),
  fileKinds: {
    en: [['Maps', 'Bomberman maps in plain text']],
    pl: [['Mapy', 'mapy Bombermana jako zwykły tekst']],
  },
  load: () => import('./index.ts'),
});
