import { defineWords } from '../i18n/language.ts';

const en = {
  delete: 'Delete',
  deleteQuestion: (name: string, date: string) =>
    `Delete “${name}”, saved on ${date}? This cannot be undone.`,
  showMore: (count: number) => `Show more (${count})`,
  openElsewhere: 'Open in another tab',
  openElsewhereQuestion:
    'This is open in another tab. If you change it in both at once, both versions are kept.',
  openHere: 'Open here too',
};

const pl: typeof en = {
  delete: 'Usuń',
  deleteQuestion: (name, date) => `Usunąć „${name}” (zapis: ${date})? Tego nie można cofnąć.`,
  showMore: (count) => `Pokaż więcej (${count})`,
  openElsewhere: 'Otwarte w innej karcie',
  openElsewhereQuestion:
    'Ten zapis jest otwarty w innej karcie. Jeśli zmienisz go w obu naraz, zostaną obie wersje.',
  openHere: 'Otwórz też tutaj',
};

export const words = defineWords({ en, pl });
