// Each player's share of the board, and how their round stands.

import { type MinesweeperRoundView, penaltyMs, type Standing } from '@games/netcode/minesweeper';
import type { VNode } from 'preact';
import type { RoundSeat } from '../../shell/online/game.ts';
import { formatTime, words as gameWords } from '../words/index.ts';
import { colourOf, markPath } from './seat-marks.ts';
import { words } from './words.ts';

interface ProgressProps {
  round: MinesweeperRoundView;
  seats: readonly RoundSeat[];
  ownSeat: number | undefined;
}

export function Progress({ round, seats, ownSeat }: ProgressProps): VNode {
  const t = words.value;
  const { width, height, mines, mode } = round.settings;
  const safeCells = width * height - mines;
  return (
    <ol class="mines-progress" aria-label={t.progress}>
      {round.standings.map((standing, seat) => {
        const name = seats[seat]?.name ?? '';
        return (
          <li key={seat} aria-current={seat === ownSeat} style={{ '--seat': colourOf(seat) }}>
            {mode === 'coop' && (
              <svg viewBox="0 0 1 1" aria-hidden="true">
                <path d={markPath(seat, { x: 0, y: 0 }, 2)} />
              </svg>
            )}
            <bdi>{name}</bdi>
            <span>{describeStanding(standing, round, safeCells)}</span>
            <progress max={safeCells} value={standing.opened} aria-label={name} />
          </li>
        );
      })}
    </ol>
  );
}

function describeStanding(
  { status, opened, minesHit, elapsedMs = 0 }: Standing,
  { settings }: MinesweeperRoundView,
  safeCells: number,
): string {
  const t = words.value;
  const game = gameWords.value;
  if (status === 'resigned') return t.statuses.resigned;
  if (settings.mode === 'coop')
    return minesHit > 0 ? `${opened}, ${game.mines(minesHit)}` : `${opened}`;
  if (status === 'finished') return formatTime(elapsedMs, game);
  if (status !== 'playing') return t.statuses[status];
  const share = `${Math.floor((100 * opened) / safeCells)}%`;
  const penalty = game.seconds(`+${penaltyMs(settings, minesHit) / 1000}`);
  return minesHit > 0 ? `${share} ${penalty}` : share;
}
