import { MINESWEEPER_LIMITS, type MinesweeperSettings } from '@games/netcode/minesweeper';
import type { OnlineGame } from '../../shell/online/game.ts';
import { words as roomWords } from '../../shell/online/words.ts';
import { useContrast } from '../saves/settings.ts';
import { formatTime, words } from '../words/index.ts';
import { RulesForm, RulesSummary, SeatPicture } from './lobby.tsx';
import { words as lobbyWords } from './lobby-words.ts';
import { RoundScreen } from './round-screen.tsx';

const { min, max } = MINESWEEPER_LIMITS.seats;

export default {
  RoundScreen,
  RulesForm,
  RulesSummary,
  SeatPicture,
  seatsTwo: false,
  useWindow: useContrast,
  mostSeats: () => max,
  findStartProblem: (_, taken) => (taken.length < min ? roomWords.value.tooFew : undefined),
  isCooperative: ({ mode }) => mode === 'coop',
  describeScore: (_, { score, elapsedMs }) =>
    elapsedMs === undefined ? lobbyWords.value.cells(score) : formatTime(elapsedMs, words.value),
} satisfies OnlineGame<MinesweeperSettings>;
