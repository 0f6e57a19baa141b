import {
  type BombermanConfig,
  type BombermanView,
  definition,
  type PlayerView,
} from '@games/bomberman-core';
import type { ComponentChildren, VNode } from 'preact';
import { useLive } from '../../shell/live.ts';
import { PLAYER_COLORS, Sprite } from '../art/index.ts';
import { type Battle, type Seat, teamScore, winsOf } from '../play/match.ts';
import { words } from '../words/index.ts';
import { PlayerSprite, Trophies } from './badges.tsx';

interface HudProps {
  view: BombermanView;
  config: BombermanConfig;
  /** Not known in a replay. */
  battle?: Battle;
  seats?: readonly Seat[];
}

/** Score, lives and level; in a battle, the round and the time until the walls close in. */
export function Counters({ view, config, battle }: HudProps): VNode {
  const t = useLive(words);
  if (config.mode === 'battle') {
    const msLeft = (config.rules.suddenDeathTick - view.tick) * definition.stepMs(config);
    return (
      <div class="bomb-counters">
        {battle && <p class="bomb-counter">{t.round(battle.round)}</p>}
        <Counter label={t.game.wallsIn}>{formatCountdown(msLeft)}</Counter>
      </div>
    );
  }
  return (
    <div class="bomb-counters">
      <Counter label={t.game.score}>{teamScore(view)}</Counter>
      <Counter label={t.game.lives}>{view.players.map(({ lives }) => lives).join('+')}</Counter>
      {!config.map && <Counter label={t.game.level}>{view.level}</Counter>}
      <Counter label={t.game.enemies}>{view.enemies.length}</Counter>
    </div>
  );
}

function Counter({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <p class="bomb-counter">
      {label} <b>{children}</b>
    </p>
  );
}

function formatCountdown(ms: number): string {
  const seconds = Math.max(0, Math.ceil(Math.round(ms) / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A card for each player: who it is, lives or wins, and power-ups. */
export function PlayerCards({ view, config, battle, seats }: HudProps): VNode {
  const t = useLive(words);
  const wins = battle && winsOf(battle, view);
  const cards = view.players.map((player, seat) => {
    const who = seats?.[seat];
    if (config.mode === 'battle' && config.carry?.[seat]?.lives === 0) return null;
    const isOut = player.lives === 0;
    return (
      <li
        key={seat}
        class="bomb-card"
        data-seat={seat}
        data-out={isOut}
        style={{ '--seat': PLAYER_COLORS[seat] }}
      >
        <PlayerSprite seat={seat} pose={isOut ? 'out' : undefined} />
        <span class="bomb-card-name">
          {t.players[seat]}
          {isOut && <span class="visually-hidden">, {t.game.out}</span>}
          {who && who !== 'person' && <small> {t.seats[who]}</small>}
        </span>
        {battle && wins ? (
          <Trophies wins={wins[seat] ?? 0} firstTo={battle.firstTo} />
        ) : (
          <span class="bomb-tally">
            <Sprite name="heart" size={16} alt={t.game.lives} />
            {player.lives} <b>{player.score}</b>
          </span>
        )}
        <Gear player={player} baseMoveTicks={config.rules.moveTicks} />
      </li>
    );
  });
  return <ul class="bomb-cards">{cards}</ul>;
}

function Gear({ player, baseMoveTicks }: { player: PlayerView; baseMoveTicks: number }): VNode {
  const t = useLive(words);
  const speedUp = Math.round((baseMoveTicks / player.moveTicks - 1) * 100);
  const item = (kind: keyof typeof t.powerUps, amount?: string | number): VNode => (
    <span>
      <Sprite name={`power-${kind}`} size={16} alt={t.powerUps[kind].name} />
      {amount}
    </span>
  );
  return (
    <span class="bomb-gear">
      {item('bomb', player.bombs)}
      {item('range', player.range)}
      {speedUp > 0 && item('speed', `+${speedUp}%`)}
      {player.kick && item('kick')}
    </span>
  );
}
