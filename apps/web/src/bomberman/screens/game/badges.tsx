// The small pictures that stand for a player, a team and the rounds won.

import type { VNode } from 'preact';
import { Sprite } from '../../art/index.ts';
import { words } from '../../words/index.ts';

const DIGITS = ['0', '1', '2', '3', '4', '5', '6', '7'] as const;

interface TeamBadgeProps {
  team: number;
  size?: number;
  /** It defaults to the team's name. */
  alt?: string;
}

export function TeamBadge({ team, size = 18, alt }: TeamBadgeProps): VNode {
  const name = `team-${DIGITS[team] ?? '0'}` as const;
  return <Sprite name={name} size={size} alt={alt ?? words.value.teamNames[team]} />;
}

interface PlayerSpriteProps {
  seat: number;
  pose?: 'win' | 'out';
  size?: number;
}

export function PlayerSprite({ seat, pose, size = 48 }: PlayerSpriteProps): VNode {
  return <Sprite name={`${pose ?? 'player'}-${DIGITS[seat] ?? '0'}`} size={size} />;
}

interface TrophiesProps {
  wins: number;
  firstTo: number;
  size?: number;
}

const MOST_CUPS = 3;

/** A cup for each round won and the shadow of one for each to win, or figures in a long battle. */
export function Trophies({ wins, firstTo, size = 16 }: TrophiesProps): VNode {
  const t = words.value;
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
