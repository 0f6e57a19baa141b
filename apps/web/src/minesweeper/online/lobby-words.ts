import { defineWords, plural } from '../../shell/i18n/language.ts';

const en = {
  mode: 'Mode',
  modes: { race: 'Race', coop: 'Co-op' },
  about: {
    race: 'Everyone gets the same board, and the best time wins.',
    coop: 'Everyone plays on one board, and shares the lives.',
  },
  onMine: 'A mine',
  mineRules: { penalty: 'Costs time', out: 'Ends your race' },
  penalty: 'Penalty for a mine',
  lives: 'Lives',
  cells: (count: number) => `${count} ${plural('en', count, { one: 'cell', other: 'cells' })}`,
};

const pl: typeof en = {
  mode: 'Tryb',
  modes: { race: 'Wyścig', coop: 'Współpraca' },
  about: {
    race: 'Każdy dostaje tę samą planszę, a wygrywa najlepszy czas.',
    coop: 'Wszyscy grają na jednej planszy i mają wspólne życia.',
  },
  onMine: 'Mina',
  mineRules: { penalty: 'Kosztuje czas', out: 'Kończy Twój wyścig' },
  penalty: 'Kara za minę',
  lives: 'Życia',
  cells: (count) => `${count} ${plural('pl', count, { one: 'pole', few: 'pola', other: 'pól' })}`,
};

export const words = defineWords({ en, pl });
