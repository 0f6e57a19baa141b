// The text of the round screen.

import { defineWords, plural } from '../../shell/i18n/language.ts';

const en = {
  progress: 'Progress',
  lives: 'Lives',
  startsIn: (seconds: number) => `Starts in ${seconds} s`,
  endsIn: (seconds: number) => `Ends in ${seconds} s`,
  moveWithin: (seconds: number) => `Move within ${seconds} s`,
  timedOut: 'Time is up.',
  resigned: 'You have left this round.',
  statuses: { out: 'out', 'timed-out': 'timed out', resigned: 'left' },
  race: {
    penaltyRule: (seconds: number) => `Clear the board fastest. Each mine adds ${seconds} s.`,
    outRule: 'Clear the board fastest. A mine ends your race.',
    mine: (seconds: number) => `A mine! Your penalty is now ${seconds} s.`,
    out: 'You hit a mine, and are out.',
    finished: (time: string) => `You finished in ${time}.`,
    best: (name: string, time: string) => `Best time: ${name}, ${time}.`,
    watching: 'The board is shown when the race is over.',
  },
  coop: {
    rules: (lives: number) =>
      `Clear the board together. You share ${lives} ${plural('en', lives, { one: 'life', other: 'lives' })}.`,
    mine: (lives: number) => `A mine! Lives left: ${lives}.`,
    won: 'The board is clear!',
    lost: 'No lives are left.',
  },
};

const pl: typeof en = {
  progress: 'Postęp',
  lives: 'Życia',
  startsIn: (seconds) => `Start za ${seconds} s`,
  endsIn: (seconds) => `Koniec za ${seconds} s`,
  moveWithin: (seconds) => `Zrób ruch w ${seconds} s`,
  timedOut: 'Czas minął.',
  resigned: 'Nie grasz już w tej rundzie.',
  statuses: { out: 'odpada', 'timed-out': 'czas minął', resigned: 'rezygnuje' },
  race: {
    penaltyRule: (seconds) => `Odkryj planszę najszybciej. Każda mina to ${seconds} s kary.`,
    outRule: 'Odkryj planszę najszybciej. Mina kończy twój wyścig.',
    mine: (seconds) => `Mina! Twoja kara to teraz ${seconds} s.`,
    out: 'Mina! Odpadasz z wyścigu.',
    finished: (time) => `Twój czas to ${time}.`,
    best: (name, time) => `Najlepszy czas: ${name}, ${time}.`,
    watching: 'Plansza pojawi się po wyścigu.',
  },
  coop: {
    rules: (lives) =>
      `Odkryjcie planszę razem. Macie ${lives} ${plural('pl', lives, { one: 'życie', few: 'życia', other: 'żyć' })}.`,
    mine: (lives) => `Mina! Pozostałe życia: ${lives}.`,
    won: 'Plansza odkryta!',
    lost: 'Skończyły się życia.',
  },
};

export const words = defineWords({ en, pl });
