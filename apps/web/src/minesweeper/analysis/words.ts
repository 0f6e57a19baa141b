import { defineWords, plural } from '../../shell/i18n/language.ts';

const en = {
  title: 'Analysis',
  backToGame: 'Back to the game',
  redo: 'Redo',
  undone: 'Undone.',
  redone: 'Redone.',
  playFromHere: 'Play from here',
  brush: 'Brush',
  instructions:
    'Arrows move. A digit sets a number, F a flag, and C or Delete covers the cell. Enter paints with the brush. U undoes. N reads the neighbours.',
  help: 'Pick a brush and paint, or type 0–8, F and C. You can also paste or drop a position or a screenshot.',
  findings: 'Findings',
  safeCells: 'Safe cells',
  knownMines: 'Certain mines',
  layouts: 'Layouts',
  winChance: 'Chance to win',
  guesses: 'Best guesses',
  cell: 'Cell',
  shortPlace: (row: number, column: number) => `r${row} c${column}`,
  safety: 'Safe',
  progress: 'Progress',
  win: 'Win',
  progressMeans: 'Progress is the chance that the guess survives and proves another cell safe.',
  bestGuess: (place: string) => `The best guess is ${place}.`,
  solved: 'Only mines are covered.',
  wrongFlags: (n: number) =>
    n === 1 ? 'One flag is on a safe cell.' : `${n} flags are on safe cells.`,
  unprovenFlags: (n: number) =>
    n === 1
      ? 'One flag is not proved, and counts as a covered cell.'
      : `${n} flags are not proved, and count as covered cells.`,
  impossible: 'No layout of mines fits this position.',
  numbersConflict: (n: number, place: string) =>
    n === 1
      ? `The framed number (${place}) is too high for the covered cells around it.`
      : `The ${n} framed numbers conflict. The first is at ${place}.`,
  wrongTotal: (mines: number) =>
    `The numbers agree, but the nearest mine count that fits is ${mines}.`,
  useTotal: (mines: number) => `Set the mines to ${mines}`,
  show: 'Show',
  stages: {
    counting: 'Working…',
    searching: 'Searching the endgame…',
    stopped: 'Stopped.',
  },
  stop: 'Stop',
  restart: 'Analyse',
  workerFailed: 'The analysis could not run. Check the connection and try again.',
  position: 'Position',
  countGuessed: 'The mine count is a guess. Correct it if the board has another.',
  unsure: (n: number) =>
    n === 1
      ? 'One cell of the screenshot was hard to read. It is framed: paint over it if it is wrong.'
      : `${n} cells of the screenshot were hard to read. They are framed: paint over any that is wrong.`,
  unsureCells: 'Cells to check',
  nextUnsure: 'Next',
  acceptUnsure: 'They are right',
  clear: 'New',
  saved: 'Saved',
  savedPositions: 'Saved positions',
  noneSaved: 'A position is listed here once you edit or open one.',
  open: 'Open',
  positionName: (size: string, mines: string, open: number) =>
    `${size}, ${mines}, ${open} ${plural('en', open, { one: 'cell', other: 'cells' })} open`,
  tooLarge: (side: number) =>
    `That position is too large to analyse here: the limit is ${side}×${side}.`,
  readingPicture: 'Reading the picture…',
  pictureFaults: {
    'no-board':
      'No Minesweeper board was found in the picture. It must be a screenshot of the classic Windows look, or of this app.',
    damaged: 'The picture is damaged, or this browser cannot read its format.',
    'too-large': 'The picture is too large. Crop it to the board.',
  },
};

const pl: typeof en = {
  title: 'Analiza',
  backToGame: 'Wróć do gry',
  redo: 'Ponów',
  undone: 'Cofnięto.',
  redone: 'Ponowiono.',
  playFromHere: 'Graj stąd',
  brush: 'Pędzel',
  instructions:
    'Strzałki przesuwają kursor. Cyfra wpisuje liczbę, F stawia flagę, a C lub Delete zakrywa pole. Enter maluje pędzlem. U cofa. N czyta sąsiednie pola.',
  help: 'Wybierz pędzel i maluj albo wpisuj 0–8, F i C. Możesz też wkleić lub upuścić pozycję albo zrzut ekranu.',
  findings: 'Wyniki',
  safeCells: 'Pewne pola',
  knownMines: 'Pewne miny',
  layouts: 'Układy min',
  winChance: 'Szansa wygranej',
  guesses: 'Najlepsze strzały',
  cell: 'Pole',
  shortPlace: (row, column) => `w${row} k${column}`,
  safety: 'Bez miny',
  progress: 'Postęp',
  win: 'Wygrana',
  progressMeans: 'Postęp to szansa, że strzał ominie minę i wskaże kolejne bezpieczne pole.',
  bestGuess: (place) => `Najlepszy strzał: ${place}.`,
  solved: 'Zakryte są już tylko miny.',
  wrongFlags: (n) => `Flagi na bezpiecznych polach: ${n}.`,
  unprovenFlags: (n) => `Flagi bez dowodu, liczone jako pola zakryte: ${n}.`,
  impossible: 'Żaden układ min nie pasuje do tej pozycji.',
  numbersConflict: (n, place) =>
    n === 1
      ? `Liczba w ramce (${place}) jest za duża na zakryte pola wokół niej.`
      : `Liczby w ramkach (${n}) są sprzeczne. Pierwsza: ${place}.`,
  wrongTotal: (mines) => `Liczby są zgodne, ale najbliższa pasująca liczba min to ${mines}.`,
  useTotal: (mines) => `Ustaw liczbę min na ${mines}`,
  show: 'Pokaż',
  stages: {
    counting: 'Liczę…',
    searching: 'Przeszukuję końcówkę…',
    stopped: 'Zatrzymano.',
  },
  stop: 'Zatrzymaj',
  restart: 'Analizuj',
  workerFailed: 'Nie udało się uruchomić analizy. Sprawdź połączenie i spróbuj ponownie.',
  position: 'Pozycja',
  countGuessed: 'Liczba min jest zgadnięta. Popraw ją, jeśli plansza ma inną.',
  unsure: (n) =>
    `Pola zrzutu trudne do odczytania: ${n}. Są w ramkach: zamaluj te, które odczytano błędnie.`,
  unsureCells: 'Pola do sprawdzenia',
  nextUnsure: 'Następne',
  acceptUnsure: 'Są poprawne',
  clear: 'Nowa',
  saved: 'Zapisane',
  savedPositions: 'Zapisane pozycje',
  noneSaved: 'Pozycja pojawi się tutaj, gdy ją zmienisz lub otworzysz.',
  open: 'Otwórz',
  positionName: (size, mines, open) => `${size}, ${mines}, odkryte pola: ${open}`,
  tooLarge: (side) => `Ta pozycja jest za duża do analizy: limit to ${side}×${side}.`,
  readingPicture: 'Odczytuję obraz…',
  pictureFaults: {
    'no-board':
      'Na obrazie nie ma planszy Sapera. Potrzebny jest zrzut ekranu z klasycznym wyglądem Windows albo z tej aplikacji.',
    damaged: 'Obraz jest uszkodzony albo ta przeglądarka nie czyta jego formatu.',
    'too-large': 'Obraz jest za duży. Przytnij go do planszy.',
  },
};

export type Words = typeof en;

export const words = defineWords({ en, pl });
