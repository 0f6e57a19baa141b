import { definition as bomberman } from '@games/bomberman-core';
import { definition as minesweeper } from '@games/minesweeper-core';
import { parseFile } from '@games/minesweeper-core/formats';
import { expect, test } from 'vitest';
import { settings } from '../settings.ts';
import { patch } from '../storage/store.ts';
import { describeDetails } from './errors.ts';

const readFile = (text) => () => parseFile(new TextEncoder().encode(text));

test.each([
  [
    () => bomberman.parseOptions({ width: 10 }),
    '“width” must be an odd number from 9 to 63.',
    'Pole „width” musi być liczbą nieparzystą od 9 do 63.',
  ],
  [
    () => minesweeper.parseOptions({ layout: ['..', '.\0'] }),
    'Row 2, column 2 has “\ufffd”.',
    'W wierszu 2, w kolumnie 2 jest „\ufffd”.',
  ],
  [
    () => minesweeper.parseOptions({ ['x'.repeat(999)]: 1 }),
    `The name “${'x'.repeat(40)}…” is unknown.`,
    `Nazwa „${'x'.repeat(40)}…” jest nieznana.`,
  ],
  [
    readFile('mines: 3\n*.\n..'),
    'It gives the number of mines as 3, but the board has 1.',
    'Podana liczba min to 3, a na planszy jest ich 1.',
  ],
  [readFile('*.\n..\nmines: many'), 'It is damaged at line 3.', 'Jest uszkodzony w wierszu 3.'],
])('error %# is told in both languages', (fail, en, pl) => {
  expect.assertions(2);
  try {
    fail();
  } catch ({ details }) {
    for (const [language, sentence] of Object.entries({ en, pl })) {
      patch(settings, { language });
      expect(describeDetails(details)).toContain(sentence);
    }
  }
});
