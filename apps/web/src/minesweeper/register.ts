// What the desktop knows of the game before its code is loaded.

import { registerGame } from '../shell/registry.ts';
import { icon } from '../shell/ui/icon.ts';

registerGame({
  name: 'minesweeper',
  title: { en: 'Minesweeper', pl: 'Saper' },
  icon: icon(`
    wwwwwwwgwwwwwwww
    wwwbbwwgwssrrrsg
    wwbbbwwgwsrrrrsg
    wwwbbwwgwssrrrsg
    wwwbbwwgwssssksg
    wwbbbbwgwssssksg
    wwwwwwwgwsskkkkg
    gggggggggggggggg
    wwwwwwwgyyykyyyg
    wssssssgykkkkkyg
    wssssssgykwkkkyg
    wssssssgkkkkkkkg
    wssssssgykkkkkyg
    wssssssgykkkkkyg
    wssssssgyyykyyyg
    wggggggggggggggg
  `),
  fileKinds: {
    en: [
      ['Recordings', 'Minesweeper games in AVF, RMV, EVF, MVF or RAWVF'],
      ['Boards', 'Minesweeper boards in MBF or plain text'],
      ['Positions', 'Minesweeper positions as text or a screenshot'],
    ],
    pl: [
      ['Nagrania', 'gry w Sapera: AVF, RMV, EVF, MVF lub RAWVF'],
      ['Plansze', 'plansze Sapera: MBF lub zwykły tekst'],
      ['Pozycje', 'pozycje Sapera: tekst lub zrzut ekranu'],
    ],
  },
  load: () => import('./index.ts'),
});
