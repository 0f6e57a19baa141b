import { defineWords, plural } from './language.ts';

const en = {
  close: 'Close',
  cancel: 'Cancel',
  closeWindow: 'Close window',
  dismiss: 'Dismiss',
  playOnline: 'Play online',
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
  unknownContent: 'This version of the app does not know what it holds.',
  gameNotLoaded: 'The game could not be loaded. Check your connection and try again.',
  cannotOpen: {
    file: 'This file cannot be opened.',
    text: 'This text cannot be opened.',
    link: 'This link cannot be opened.',
  },
};

const pl: typeof en = {
  close: 'Zamknij',
  cancel: 'Anuluj',
  closeWindow: 'Zamknij okno',
  dismiss: 'Ukryj',
  playOnline: 'Graj online',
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
  unknownContent: 'Ta wersja aplikacji nie rozpoznaje jego zawartości.',
  gameNotLoaded: 'Nie udało się wczytać gry. Sprawdź połączenie i spróbuj ponownie.',
  cannotOpen: {
    file: 'Nie można otworzyć tego pliku.',
    text: 'Nie można otworzyć tego tekstu.',
    link: 'Nie można otworzyć tego linku.',
  },
};

export const words = defineWords({ en, pl });
