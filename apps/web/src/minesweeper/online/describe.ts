// Puts the state of a round into words.

import { type MinesweeperRoundView, penaltyMs, type Standing } from '@games/netcode/minesweeper';
import type { RoundSeat } from '../../shell/online/game.ts';
import { formatTime, words as gameWords } from '../words/index.ts';
import { words } from './words.ts';

/** The line under the board. Screen readers say it whenever it changes. */
export function describeRound(
  { settings, phase, standings, board }: MinesweeperRoundView,
  seats: readonly RoundSeat[],
  ownSeat: number | undefined,
): string {
  const t = words.value;
  const own = standings[ownSeat ?? -1];
  if (settings.mode === 'coop') {
    if (board.status === 'won') return t.coop.won;
    if (board.status === 'lost') return t.coop.lost;
    if (phase === 'over') return t.timedOut;
    const lives = board.livesLeft ?? 1;
    return lives < settings.lives ? t.coop.mine(lives) : t.coop.rules(lives);
  }

  const times = standings.map(({ status, elapsedMs = 0 }) =>
    status === 'finished' ? elapsedMs : Infinity,
  );
  const bestMs = Math.min(...times);
  const best = bestMs < Infinity && seats[times.indexOf(bestMs)];
  const news = best ? t.race.best(best.name, formatTime(bestMs, gameWords.value)) : '';
  if (!own) return `${phase === 'over' ? '' : t.race.watching} ${news}`.trim();
  return `${describeOwnRace(own, settings)} ${news}`.trim();
}

function describeOwnRace(own: Standing, settings: MinesweeperRoundView['settings']): string {
  const t = words.value;
  if (own.status === 'finished')
    return t.race.finished(formatTime(own.elapsedMs ?? 0, gameWords.value));
  if (own.status === 'out') return t.race.out;
  if (own.status !== 'playing') return own.status === 'resigned' ? t.resigned : t.timedOut;
  if (own.minesHit > 0) return t.race.mine(penaltyMs(settings, own.minesHit) / 1000);
  return settings.onMine === 'out' ? t.race.outRule : t.race.penaltyRule(settings.penaltySeconds);
}
