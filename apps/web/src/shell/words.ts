import { defineWords, plural } from './language.ts';

const en = {
  close: 'Close',
  closeWindow: 'Close window',
  dismiss: 'Dismiss',
  share: 'Share',
  link: 'Link',
  copy: 'Copy',
  copied: 'Copied.',
  copyByHand: 'Select the link and copy it.',
  linkHoldsAll: 'The link holds everything. Nothing is sent to a server.',
  longLink: (length: number) =>
    `It is ${length} characters long, and some chat programs may cut it. A file is safer.`,
  tooLongForLink: 'This is too large for a link. Download it as a file instead.',
  cutOrDamaged: 'It is cut short or damaged.',
  unknownFile: 'It is not a replay, a recording, a board, a map or an export of saves.',
  unknownContent: 'This version of the app does not know what it holds.',
  emptyFile: 'It is empty.',
  gameNotLoaded: 'The game could not be loaded. Check your connection and try again.',
  cannotOpen: { file: 'This file cannot be opened.', link: 'This link cannot be opened.' },
  causes: {
    'bad-options': 'Its settings are not allowed.',
    'bad-replay': 'The replay is cut short or damaged.',
    'replay-mismatch': 'Its moves do not give the game that it records.',
    'unsupported-version': 'It comes from a newer version.',
    'too-large': 'It is too large.',
    'bad-file': 'It is damaged, or of a kind that the app does not read.',
    impossible: 'No game can be like the one that it describes.',
  },
};

const pl: typeof en = {
  close: 'Zamknij',
  closeWindow: 'Zamknij okno',
  dismiss: 'Ukryj',
  share: 'Udostępnij',
  link: 'Link',
  copy: 'Kopiuj',
  copied: 'Skopiowano.',
  copyByHand: 'Zaznacz link i skopiuj go.',
  linkHoldsAll: 'Link zawiera wszystko. Nic nie trafia na serwer.',
  longLink: (length) =>
    `Ma ${length} ${plural('pl', length, { few: 'znaki', other: 'znaków' })}, więc niektóre komunikatory mogą go uciąć. Plik jest pewniejszy.`,
  tooLongForLink: 'To za dużo jak na link. Pobierz plik.',
  cutOrDamaged: 'Jest ucięty lub uszkodzony.',
  unknownFile: 'To nie jest powtórka, nagranie, plansza, mapa ani eksport zapisów.',
  unknownContent: 'Ta wersja aplikacji nie rozpoznaje jego zawartości.',
  emptyFile: 'Jest pusty.',
  gameNotLoaded: 'Nie udało się wczytać gry. Sprawdź połączenie i spróbuj ponownie.',
  cannotOpen: { file: 'Nie można otworzyć tego pliku.', link: 'Nie można otworzyć tego linku.' },
  causes: {
    'bad-options': 'Zawiera niedozwolone ustawienia.',
    'bad-replay': 'Powtórka jest ucięta lub uszkodzona.',
    'replay-mismatch': 'Zapisane ruchy nie dają zapisanej gry.',
    'unsupported-version': 'Pochodzi z nowszej wersji.',
    'too-large': 'Jest za duży.',
    'bad-file': 'Jest uszkodzony albo ma format, którego aplikacja nie czyta.',
    impossible: 'Opisuje grę, która nie może istnieć.',
  },
};

export const words = defineWords({ en, pl });
