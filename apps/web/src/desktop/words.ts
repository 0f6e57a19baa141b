import { defineWords, plural } from '../shell/language.ts';

const en = {
  app: 'Games',
  start: 'Start',
  startMenu: 'Start menu',
  taskbar: 'Taskbar',
  desktop: 'Desktop',
  loading: 'Loading…',
  otherLanguage: 'Zmień język na polski',
  replays: 'Replays',
  saves: 'Saves',
  settings: 'Settings',
  about: 'About',
  install: 'Install the app',
  dropHere: 'Drop the file to open it',
  oneFileOnly: 'Files open one at a time, so only the first was taken.',
  noSuchPage: 'There is nothing at this address.',
  crashed: 'Something went wrong. What was saved is safe.',
  reload: 'Reload',
  openFile: 'Open a file…',
  openHelp: 'Choose a file, or drop it anywhere in the app. It stays on this device.',
  fileKinds: [
    ['Replays', 'JSON, from an end screen or the command line'],
    ['Recordings', 'Minesweeper games in AVF, RMV, EVF or RAWVF'],
    ['Boards', 'Minesweeper boards in MBF or plain text'],
    ['Maps', 'Bomberman maps in plain text'],
  ],
  language: 'Language',
  asBrowser: 'As in the browser',
  motion: 'Motion',
  motions: { auto: 'As in the system', reduced: 'Reduced: no shakes or flashes', full: 'Full' },
  savesHelp:
    'Games in progress, records and settings are kept in this browser. Export them for a backup, or to take them to another device.',
  exportSaves: 'Export saves',
  importSaves: 'Import saves…',
  importQuestion:
    'Records from the file are added to yours. Its settings and games in progress may replace yours.',
  import: 'Import',
  cancel: 'Cancel',
  imported: 'The saves have been imported.',
  keptCopies: (count: number) =>
    `${count} damaged ${plural('en', count, { one: 'save is', other: 'saves are' })} set aside, and included in every export.`,
  discardCopies: 'Delete damaged saves',
  troubles: {
    blocked: 'This browser blocks storage. You can play, but nothing is kept once the tab closes.',
    full: 'Storage is full. You can play, but new progress is not saved. Export it under Saves.',
    damaged: 'A save was damaged and could not be read. It has been kept: see Saves.',
    newer:
      'A save comes from a newer version. It is left untouched, so new progress there is not saved.',
  },
  aboutText: [
    'Minesweeper and Bomberman, for mouse, keyboard and touch.',
    'Every game is recorded, so you can watch it again, download it or share it as a link.',
    'There is no account and no tracking: all that you do stays on this device.',
    'Free software under the MIT licence. The VT323 typeface is under the SIL Open Font License.',
    'This project is not affiliated with the owners of either game’s name.',
  ],
};

const pl: typeof en = {
  app: 'Gry',
  start: 'Start',
  startMenu: 'Menu Start',
  taskbar: 'Pasek zadań',
  desktop: 'Pulpit',
  loading: 'Wczytywanie…',
  otherLanguage: 'Switch to English',
  replays: 'Powtórki',
  saves: 'Zapisy',
  settings: 'Ustawienia',
  about: 'O programie',
  install: 'Zainstaluj aplikację',
  dropHere: 'Upuść plik, aby go otworzyć',
  oneFileOnly: 'Pliki otwiera się pojedynczo, więc wzięto tylko pierwszy.',
  noSuchPage: 'Pod tym adresem nic nie ma.',
  crashed: 'Coś poszło nie tak. To, co zapisano, jest bezpieczne.',
  reload: 'Odśwież',
  openFile: 'Otwórz plik…',
  openHelp: 'Wybierz plik albo upuść go w dowolnym miejscu. Zostanie na tym urządzeniu.',
  fileKinds: [
    ['Powtórki', 'JSON z ekranu końcowego lub z wiersza poleceń'],
    ['Nagrania', 'gry w Sapera: AVF, RMV, EVF lub RAWVF'],
    ['Plansze', 'plansze Sapera: MBF lub zwykły tekst'],
    ['Mapy', 'mapy Bombermana jako zwykły tekst'],
  ],
  language: 'Język',
  asBrowser: 'Jak w przeglądarce',
  motion: 'Animacje',
  motions: { auto: 'Jak w systemie', reduced: 'Bez wstrząsów i błysków', full: 'Pełne' },
  savesHelp:
    'Rozpoczęte gry, rekordy i ustawienia są przechowywane w tej przeglądarce. Wyeksportuj je, aby mieć kopię lub przenieść je na inne urządzenie.',
  exportSaves: 'Eksportuj zapisy',
  importSaves: 'Importuj zapisy…',
  importQuestion:
    'Rekordy z pliku zostaną dodane do Twoich. Ustawienia i rozpoczęte gry z pliku mogą zastąpić Twoje.',
  import: 'Importuj',
  cancel: 'Anuluj',
  imported: 'Zapisy zostały zaimportowane.',
  keptCopies: (count) =>
    `Odłożono ${count} ${plural('pl', count, { one: 'uszkodzony zapis', few: 'uszkodzone zapisy', other: 'uszkodzonych zapisów' })}. Każdy eksport zawiera te dane.`,
  discardCopies: 'Usuń uszkodzone zapisy',
  troubles: {
    blocked: 'Przeglądarka blokuje zapis. Możesz grać, ale po zamknięciu karty nic nie zostanie.',
    full: 'Brak miejsca. Możesz grać, ale postępy nie są zapisywane. Wyeksportuj je w Zapisach.',
    damaged: 'Nie udało się odczytać uszkodzonego zapisu. Został zachowany: zobacz Zapisy.',
    newer:
      'Jeden z zapisów pochodzi z nowszej wersji. Pozostaje nietknięty, więc nowe postępy do niego nie trafią.',
  },
  aboutText: [
    'Saper i Bomberman na mysz, klawiaturę i ekran dotykowy.',
    'Każda gra jest nagrywana: możesz ją obejrzeć, pobrać albo udostępnić jako link.',
    'Bez konta i bez śledzenia: wszystko zostaje na tym urządzeniu.',
    'Wolne oprogramowanie na licencji MIT. Krój VT323 jest na licencji SIL Open Font License.',
    'Projekt nie jest związany z właścicielami nazw tych gier.',
  ],
};

export const words = defineWords({ en, pl });
