import { defineWords } from '../../shell/i18n/language.ts';
import type { Lesson } from '../saves/lessons.ts';

type Lessons = Record<Lesson, { name: string; rule: string }>;

const en = {
  title: 'Lessons',
  intro: (streak: number) =>
    `Each lesson has one idea, and puzzles from real games. Solve ${streak} in a row to pass it.`,
  back: 'Back',
  example: 'Example',
  begin: 'Start the puzzles',
  next: 'Next puzzle',
  nextLesson: 'Next lesson',
  inARow: 'In a row',
  notStarted: 'Not started',
  score: (solved: number, tried: number) => `${solved} of ${tried} solved`,
  passed: 'Passed',
  searching: 'Looking for a puzzle…',
  task: (numbers: string) => `Look at ${numbers}. Open what is safe, and flag what is a mine.`,
  countToo: 'Use the number of mines left, too.',
  left: (cells: number) => `Cells to decide: ${cells}.`,
  right: { safe: 'Right, that cell is safe.', mines: 'Right, that is a mine.' },
  elsewhere: 'The framed numbers alone do not show it, though.',
  solved: 'Solved!',
  lessonPassed: 'You have passed this lesson.',
  wrong: {
    safe: (place: string) => `No: ${place} is a mine.`,
    mines: (place: string) => `No: ${place} is safe.`,
  },
  guess: (place: string, percent: number) =>
    `That was a guess: nothing decides ${place}, which has a ${percent}% chance of a mine.`,
  offer: (name: string) => `Lesson: ${name}`,
  lessons: {
    mines: {
      name: 'Finding mines',
      rule: 'If a number touches only as many covered cells as it says, flags included, all of them are mines.',
    },
    safe: {
      name: 'Finding safe cells',
      rule: 'Once a number touches all its mines, every other cell around it is safe.',
    },
    '1-1': {
      name: '1-1',
      rule: 'If all the covered cells of one 1 also touch another 1, they hold its mine too. Its other cells are safe.',
    },
    '1-2': {
      name: '1-2',
      rule: 'The cells that a 2 shares with a 1 hold one mine at most. If the 2 has just one other cell, that is a mine, and the cells that only the 1 touches are safe.',
    },
    '1-2-1': {
      name: '1-2-1',
      rule: 'Along a wall of covered cells, 1-2-1 is 1-2 read from both ends. The mines are beside the 1s, and the rest is safe.',
    },
    '1-2-2-1': {
      name: '1-2-2-1',
      rule: 'Along a wall of covered cells, 1-2-2-1 has its mines beside the 2s, and the rest is safe.',
    },
    reduction: {
      name: 'Reductions',
      rule: 'Subtract from each number the flags that it touches, and look for 1-1 and 1-2 in what is left. A 2-2 that shares a flag is a 1-1.',
    },
    groups: {
      name: 'Several numbers',
      rule: 'When no pair decides a cell, try each way to satisfy one number, and follow it through the next ones. What all the ways agree on is certain.',
    },
    counting: {
      name: 'Mine counting',
      rule: 'Near the end, compare the mines left with what the numbers need. If they need them all, the other cells are safe. If they cannot hold them all, the rest lie in the other cells.',
    },
  } satisfies Lessons,
};

const pl: typeof en = {
  title: 'Lekcje',
  intro: (streak) =>
    `Każda lekcja to jeden pomysł i zadania z prawdziwych gier. Aby ją zaliczyć, rozwiąż ${streak} z rzędu.`,
  back: 'Wróć',
  example: 'Przykład',
  begin: 'Zacznij zadania',
  next: 'Następne zadanie',
  nextLesson: 'Następna lekcja',
  inARow: 'Z rzędu',
  notStarted: 'Nierozpoczęta',
  score: (solved, tried) => `Rozwiązane: ${solved} z ${tried}`,
  passed: 'Zaliczona',
  searching: 'Szukanie zadania…',
  task: (numbers) => `Spójrz na: ${numbers}. Odkryj bezpieczne pola, a miny oznacz flagą.`,
  countToo: 'Uwzględnij też liczbę pozostałych min.',
  left: (cells) => `Pola do rozstrzygnięcia: ${cells}.`,
  right: { safe: 'Dobrze, to pole jest bezpieczne.', mines: 'Dobrze, to mina.' },
  elsewhere: 'Nie wynika to jednak z samych liczb w ramkach.',
  solved: 'Rozwiązane!',
  lessonPassed: 'Lekcja zaliczona.',
  wrong: {
    safe: (place) => `Nie: na tym polu (${place}) jest mina.`,
    mines: (place) => `Nie: to pole (${place}) jest bezpieczne.`,
  },
  guess: (place, percent) =>
    `To był strzał: nic nie rozstrzyga o tym polu (${place}), a ryzyko miny wynosi ${percent}%.`,
  offer: (name) => `Lekcja: ${name}`,
  lessons: {
    mines: {
      name: 'Szukanie min',
      rule: 'Jeśli liczba dotyka tylko tylu zakrytych pól, ile wskazuje (razem z flagami), to na każdym z nich jest mina.',
    },
    safe: {
      name: 'Szukanie bezpiecznych pól',
      rule: 'Gdy liczba ma już wszystkie swoje miny, pozostałe pola wokół niej są bezpieczne.',
    },
    '1-1': {
      name: '1-1',
      rule: 'Jeśli wszystkie zakryte pola jednej jedynki dotykają też drugiej, to leży na nich także jej mina. Jej pozostałe pola są bezpieczne.',
    },
    '1-2': {
      name: '1-2',
      rule: 'Na polach wspólnych dla dwójki i jedynki jest najwyżej jedna mina. Jeśli dwójka ma tylko jedno inne pole, jest na nim mina, a pola dotykające tylko jedynki są bezpieczne.',
    },
    '1-2-1': {
      name: '1-2-1',
      rule: 'Przy ścianie zakrytych pól 1-2-1 to 1-2 czytane z obu stron. Miny leżą przy jedynkach, a reszta jest bezpieczna.',
    },
    '1-2-2-1': {
      name: '1-2-2-1',
      rule: 'Przy ścianie zakrytych pól 1-2-2-1 ma miny przy dwójkach, a reszta jest bezpieczna.',
    },
    reduction: {
      name: 'Redukcje',
      rule: 'Od każdej liczby odejmij flagi, których dotyka, i w tym, co zostało, szukaj 1-1 i 1-2. Układ 2-2 ze wspólną flagą to 1-1.',
    },
    groups: {
      name: 'Kilka liczb naraz',
      rule: 'Gdy żadna para nie rozstrzyga, sprawdź każdy układ min wokół jednej liczby i jego skutki dla następnych. To, w czym wszystkie układy się zgadzają, jest pewne.',
    },
    counting: {
      name: 'Liczenie min',
      rule: 'Pod koniec porównaj pozostałe miny z tym, czego potrzebują liczby. Jeśli potrzebują wszystkich, inne pola są bezpieczne. Jeśli wszystkich nie pomieszczą, reszta leży na innych polach.',
    },
  },
};

export const words = defineWords({ en, pl });
