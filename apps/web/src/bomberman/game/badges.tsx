import type { VNode } from 'preact';
import { useLive } from '../../shell/live.ts';
import { Sprite } from '../art/index.ts';
import { words } from '../words/index.ts';

const PLAYERS = ['player-0', 'player-1', 'player-2', 'player-3'] as const;

interface PlayerSpriteProps {
  seat: number;
  pose?: 'win' | 'out';
  size?: number;
}

export function PlayerSprite({ seat, pose, size = 48 }: PlayerSpriteProps): VNode {
  const player = PLAYERS[seat] ?? PLAYERS[0];
  return <Sprite name={pose ? `${player}-${pose}` : player} size={size} />;
}

interface TrophiesProps {
  wins: number;
  firstTo: number;
  size?: number;
}

const MOST_CUPS = 3;

/** A cup for each round won and the shadow of one for each to win, or figures in a long battle. */
export function Trophies({ wins, firstTo, size = 16 }: TrophiesProps): VNode {
  const t = useLive(words);
  const tally = `${wins}/${firstTo}`;
  const isLong = firstTo > MOST_CUPS;
  return (
    <span class="bomb-trophies" role="img" aria-label={`${t.game.wins}: ${tally}`}>
      {Array.from({ length: isLong ? 1 : firstTo }, (_, index) => (
        <span key={index} data-won={index < wins}>
          <Sprite name="trophy" size={size} />
        </span>
      ))}
      {isLong && tally}
    </span>
  );
}
