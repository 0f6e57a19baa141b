import { defineWords } from '../../shell/i18n/language.ts';

const en = {
  text: 'Text',
  accepted:
    'A screenshot, a position or a board as text, a game ID of Simon Tatham’s Mines, a ZiNi calculator’s address, or a chat board of spoilers.',
  open: 'Open',
  format: 'Format',
  formats: {
    grid: 'Text grid',
    tatham: 'Game ID of Mines',
    zini: 'ZiNi calculator address',
    chat: 'Chat spoilers, by name',
    'chat-emoji': 'Chat spoilers, as emoji',
    hex: 'MBF in hex',
  },
  download: 'Download',
  tooLarge: 'The board is too large for this format.',
  length: (characters: number) => `Characters: ${characters}.`,
};

const pl: typeof en = {
  text: 'Tekst',
  accepted:
    'Zrzut ekranu, pozycja lub plansza zapisana tekstem, ID gry z Mines Simona Tathama, adres z kalkulatora ZiNi albo plansza ze spoilerów z czatu.',
  open: 'Otwórz',
  format: 'Format',
  formats: {
    grid: 'Siatka tekstowa',
    tatham: 'ID gry w Mines',
    zini: 'Adres kalkulatora ZiNi',
    chat: 'Spoilery na czat, nazwy',
    'chat-emoji': 'Spoilery na czat, emoji',
    hex: 'MBF szesnastkowo',
  },
  download: 'Pobierz',
  tooLarge: 'Plansza jest za duża dla tego formatu.',
  length: (characters) => `Liczba znaków: ${characters}.`,
};

export const words = defineWords({ en, pl });
