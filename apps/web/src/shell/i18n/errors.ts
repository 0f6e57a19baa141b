// The engines' errors in the player's language: a sentence for every `details.reason`, and one for
// every `code`, for an error without details. Rows and columns are shown counting from 1.

import type { ErrorDetails, GameErrorCode } from '@games/kernel/contract';
import { defineWords } from './language.ts';

type Sentence<Details> = string | ((details: Details) => string);
type Sentences = { [R in ErrorDetails['reason']]: Sentence<ErrorDetails & { reason: R }> };

const MAX_QUOTE_LENGTH = 40;
const MEGABYTE = 2 ** 20;

/** Text from a file, made short and visible. */
export function printable(text: string): string {
  const start = text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
  return start.replace(/\p{C}/gu, '\ufffd');
}

const enCodes: Record<GameErrorCode, string> = {
  'bad-options': 'Its settings are not allowed.',
  'bad-replay': 'The replay is cut short or damaged.',
  'replay-mismatch': 'Its moves do not give the game that it records.',
  'unsupported-version': 'It comes from a newer version.',
  'too-large': 'It is too large.',
  'bad-file': 'It is damaged, or of a kind that the app does not read.',
  impossible: 'No game can be like the one that it describes.',
};

const enReasons: Sentences = {
  'bad-value': ({ field }) => `The value of “${field}” is wrong.`,
  'out-of-range': ({ field, min, max }) =>
    `“${field}” must be a whole number from ${min} to ${max}.`,
  'not-odd': ({ field, min, max }) => `“${field}” must be an odd number from ${min} to ${max}.`,
  'not-a-choice': ({ field, allowed }) => `“${field}” must be one of: ${allowed.join(', ')}.`,
  'unknown-key': ({ value, allowed }) =>
    `The name “${printable(value)}” is unknown. Allowed: ${allowed.join(', ')}.`,
  'row-count': ({ min, max }) => `It must have from ${min} to ${max} rows.`,
  'row-length': ({ row, min, max }) => `Row ${row + 1} must have a length from ${min} to ${max}.`,
  'uneven-row': ({ row, value, expected }) =>
    `Row ${row + 1} has a length of ${value}, but the first row has ${expected}.`,
  'unknown-symbol': ({ row, column, value, allowed }) =>
    `Row ${row + 1}, column ${column + 1} has “${printable(value)}”. Allowed: ${allowed.join(' ')}`,
  'start-twice': ({ value }) => `Start ${value} is on the map twice.`,
  'start-skipped': ({ value }) => `The map has start ${value}, but no start ${value - 1}.`,
  'too-few-starts': ({ min }) => `The map has too few starts: it needs at least ${min}.`,
  'too-few-players': ({ min }) => `Too few players have lives: the game needs at least ${min}.`,
  'one-team': 'The players must be in at least two teams.',
  'unpaired-teleporter': ({ row, column }) =>
    `The teleporter in row ${row + 1}, column ${column + 1} needs exactly one other of its kind.`,
  'bad-boss-start': ({ row, column }) =>
    `The boss cannot start in row ${row + 1}, column ${column + 1}. A map takes one boss, of a chosen kind, 2 tiles or more from the edge and from each start.`,
  'no-enemy': 'A classic map needs an enemy.',
  'no-room-for-enemy': 'The map is too small to hold an enemy.',
  'no-safe-cell': 'The board has no cell without a mine.',
  'no-guess-not-found': 'No board was found that can be solved without guessing. Try fewer mines.',
  'no-mine-count': 'It is a Minesweeper position that does not say how many mines there are.',
  'bad-start': 'Its start cell is a mine, or lies off the board.',
  'empty-cell': ({ row, column }) =>
    `Row ${row + 1}, column ${column + 1} is empty. Write “.” in each safe cell.`,
  'wrong-number': ({ row, column }) =>
    `The number in row ${row + 1}, column ${column + 1} does not match the mines around it.`,
  'wrong-mine-count': ({ value, expected }) =>
    `It gives the number of mines as ${expected}, but the board has ${value}.`,
  'empty-file': 'It is empty.',
  'unknown-format': 'It is not a replay, a recording, a board, a map or an export of saves.',
  'other-rules': 'It records a game under other rules than those of classic Minesweeper.',
  'unsupported-format': 'It is only a seed. Copy the game ID after the first click.',
  'damaged-file': ({ line }) => `It is damaged${line ? ` at line ${line}` : ''}.`,
  'incomplete-file': 'It is cut short.',
  'not-json': 'It is cut short or damaged.',
  'cut-short': 'The replay is cut short.',
  'not-a-replay': 'It does not hold a replay.',
  'other-game': 'It holds a replay of another game.',
  'wrong-result': 'Its moves do not give the result that it records.',
  'refused-move': ({ step }) => `The rules do not allow its move at step ${step}.`,
  'wrong-checkpoint': ({ step }) =>
    `Its moves do not give the game that it records. They differ by step ${step}.`,
  'newer-version': enCodes['unsupported-version'],
  'too-large': ({ unit, max }) =>
    ({
      bytes: `It is too large. The limit is ${Math.round(max / MEGABYTE)} MB.`,
      steps: `It is too long. The limit is ${max.toLocaleString('en')} steps.`,
      values: enCodes['too-large'],
      work: 'It has too many enemies or flames for too long to be checked.',
    })[unit],
};

const plCodes: typeof enCodes = {
  'bad-options': 'Zawiera niedozwolone ustawienia.',
  'bad-replay': 'Powtórka jest ucięta lub uszkodzona.',
  'replay-mismatch': 'Zapisane ruchy nie dają zapisanej gry.',
  'unsupported-version': 'Pochodzi z nowszej wersji.',
  'too-large': 'Jest za duży.',
  'bad-file': 'Jest uszkodzony albo ma format, którego aplikacja nie czyta.',
  impossible: 'Opisuje grę, która nie może istnieć.',
};

const plReasons: Sentences = {
  'bad-value': ({ field }) => `Pole „${field}” ma błędną wartość.`,
  'out-of-range': ({ field, min, max }) =>
    `Pole „${field}” musi być liczbą całkowitą od ${min} do ${max}.`,
  'not-odd': ({ field, min, max }) =>
    `Pole „${field}” musi być liczbą nieparzystą od ${min} do ${max}.`,
  'not-a-choice': ({ field, allowed }) =>
    `Pole „${field}” musi mieć jedną z wartości: ${allowed.join(', ')}.`,
  'unknown-key': ({ value, allowed }) =>
    `Nazwa „${printable(value)}” jest nieznana. Dozwolone: ${allowed.join(', ')}.`,
  'row-count': ({ min, max }) => `Liczba wierszy musi wynosić od ${min} do ${max}.`,
  'row-length': ({ row, min, max }) => `Wiersz ${row + 1} musi mieć długość od ${min} do ${max}.`,
  'uneven-row': ({ row, value, expected }) =>
    `Wiersz ${row + 1} ma długość ${value}, a pierwszy ${expected}.`,
  'unknown-symbol': ({ row, column, value, allowed }) =>
    `W wierszu ${row + 1}, w kolumnie ${column + 1} jest „${printable(value)}”. Dozwolone: ${allowed.join(' ')}`,
  'start-twice': ({ value }) => `Start ${value} jest na mapie dwa razy.`,
  'start-skipped': ({ value }) => `Mapa ma start ${value}, ale nie ma startu ${value - 1}.`,
  'too-few-starts': ({ min }) => `Mapa ma za mało startów: potrzeba co najmniej ${min}.`,
  'too-few-players': ({ min }) => `Za mało graczy ma życia: potrzeba co najmniej ${min}.`,
  'one-team': 'Gracze muszą tworzyć co najmniej dwie drużyny.',
  'unpaired-teleporter': ({ row, column }) =>
    `Teleport w wierszu ${row + 1}, w kolumnie ${column + 1} potrzebuje dokładnie jednego do pary.`,
  'bad-boss-start': ({ row, column }) =>
    `Boss nie może zaczynać w wierszu ${row + 1}, w kolumnie ${column + 1}. Mapa mieści jednego bossa wybranego rodzaju, co najmniej 2 pola od krawędzi i od każdego startu.`,
  'no-enemy': 'Mapa klasyczna potrzebuje wroga.',
  'no-room-for-enemy': 'Mapa jest za mała, by zmieścić wroga.',
  'no-safe-cell': 'Na planszy nie ma pola bez miny.',
  'no-guess-not-found': 'Nie znaleziono planszy do przejścia bez zgadywania. Zmniejsz liczbę min.',
  'no-mine-count': 'To pozycja z Sapera bez podanej liczby min.',
  'bad-start': 'Pole startowe jest miną albo leży poza planszą.',
  'empty-cell': ({ row, column }) =>
    `Komórka w wierszu ${row + 1}, w kolumnie ${column + 1} jest pusta. W każde bezpieczne pole wpisz „.”.`,
  'wrong-number': ({ row, column }) =>
    `Liczba w wierszu ${row + 1}, w kolumnie ${column + 1} nie zgadza się z minami wokół niej.`,
  'wrong-mine-count': ({ value, expected }) =>
    `Podana liczba min to ${expected}, a na planszy jest ich ${value}.`,
  'empty-file': 'Jest pusty.',
  'unknown-format': 'To nie jest powtórka, nagranie, plansza, mapa ani eksport zapisów.',
  'other-rules': 'To nagranie gry o innych zasadach niż klasyczny Saper.',
  'unsupported-format': 'To tylko ziarno. Skopiuj ID gry po pierwszym kliknięciu.',
  'damaged-file': ({ line }) => `Jest uszkodzony${line ? ` w wierszu ${line}` : ''}.`,
  'incomplete-file': 'Jest ucięty.',
  'not-json': 'Jest ucięty lub uszkodzony.',
  'cut-short': 'Powtórka jest ucięta.',
  'not-a-replay': 'Nie zawiera powtórki.',
  'other-game': 'Zawiera powtórkę innej gry.',
  'wrong-result': 'Zapisane ruchy nie dają zapisanego wyniku.',
  'refused-move': ({ step }) => `Zasady nie pozwalają na ruch zapisany w kroku ${step}.`,
  'wrong-checkpoint': ({ step }) =>
    `Zapisane ruchy nie dają zapisanej gry. Różnicę widać w kroku ${step}.`,
  'newer-version': plCodes['unsupported-version'],
  'too-large': ({ unit, max }) =>
    ({
      bytes: `Jest za duży. Limit to ${Math.round(max / MEGABYTE)} MB.`,
      steps: `Powtórka jest za długa. Limit kroków to ${max.toLocaleString('pl')}.`,
      values: plCodes['too-large'],
      work: 'Powtórka ma zbyt długo zbyt wielu wrogów lub płomieni, by dało się ją sprawdzić.',
    })[unit],
};

const words = defineWords({
  en: { codes: enCodes, reasons: enReasons },
  pl: { codes: plCodes, reasons: plReasons },
});

export function describeCode(code: GameErrorCode): string {
  return words.value.codes[code];
}

export function describeDetails(details: ErrorDetails): string {
  // TypeScript cannot tell that the sentence is looked up by this very object's reason.
  const sentence = words.value.reasons[details.reason] as Sentence<ErrorDetails>;
  return typeof sentence === 'string' ? sentence : sentence(details);
}
