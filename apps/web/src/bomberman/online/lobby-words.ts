import { defineWords, plural } from '../../shell/i18n/language.ts';

const en = {
  mode: 'Mode',
  coop: 'Co-op',
  about: {
    classic: 'Up to four against the enemies, level after level.',
    adventure: 'Two together through the four worlds and their bosses.',
  },
  drawnMap: 'A drawn map',
  hiddenByFog: 'Hidden by the fog',
  yes: 'yes',
  no: 'no',
  items: 'Items',
  wins: (count: number) => `${count} ${plural('en', count, { one: 'win', other: 'wins' })}`,
  points: (count: number) => `${count} ${plural('en', count, { one: 'point', other: 'points' })}`,
  unfinishedMap: 'This map cannot be played yet. The map editor shows why.',
  mapTooLarge: ({ side, enemies }: { side: number; enemies: number }) =>
    `An online map is at most ${side}×${side}, with up to ${enemies} enemies.`,
};

const pl: typeof en = {
  mode: 'Tryb',
  coop: 'Współpraca',
  about: {
    classic: 'Do czterech osób przeciw wrogom, poziom po poziomie.',
    adventure: 'We dwoje przez cztery światy i ich bossów.',
  },
  drawnMap: 'Narysowana mapa',
  hiddenByFog: 'Ukryta we mgle',
  yes: 'tak',
  no: 'nie',
  items: 'Przedmioty',
  wins: (count) =>
    `${count} ${plural('pl', count, { one: 'wygrana', few: 'wygrane', other: 'wygranych' })}`,
  points: (count) => `${count} pkt`,
  unfinishedMap: 'Na tej mapie nie da się jeszcze grać. Edytor map pokazuje dlaczego.',
  mapTooLarge: ({ side, enemies }) =>
    `Mapa do gry online ma najwyżej ${side}×${side} pól i do ${enemies} wrogów.`,
};

export const words = defineWords({ en, pl });
