// The counters that stand above the board, in a game and in a replay.

import {
  BOSSES,
  type BombermanConfig,
  type BombermanView,
  type BossKind,
  definition,
} from '@games/bomberman-core';
import type { ComponentChildren, VNode } from 'preact';
import { adventureLevelOf, stageName } from '../../play/adventure.ts';
import { teamScore } from '../../play/match.ts';
import type { GameSetup } from '../../play/source.ts';
import { words } from '../../words/index.ts';

/** A replay knows only the view and the config. */
export interface HudProps extends Partial<GameSetup> {
  view: BombermanView;
  config: BombermanConfig;
}

/** Score, lives and level; in a battle, the round and the time until the walls close in. */
export function Counters({ view, config, battle, seats }: HudProps): VNode {
  const t = words.value;
  if (config.mode === 'battle') {
    const msLeft = (config.rules.suddenDeathTick - view.tick) * definition.stepMs(config);
    return (
      <div class="bomb-counters">
        {battle && <p class="bomb-counter">{t.round(battle.round)}</p>}
        <Counter label={t.game.wallsIn}>{formatCountdown(msLeft)}</Counter>
      </div>
    );
  }
  const isFoggy = view.rows.some((row) => row.includes('?'));
  const lives = view.players
    .filter((_, seat) => seats?.[seat] !== 'empty')
    .map((player) => (player.hidden ? '?' : player.lives));
  return (
    <div class="bomb-counters">
      <Counter label={t.game.score}>{teamScore(view)}</Counter>
      <Counter label={t.game.lives}>{lives.join('+')}</Counter>
      {!config.map && <Counter label={t.game.level}>{view.level}</Counter>}
      {adventureLevelOf(config) && <Counter label={t.game.level}>{stageName(view.level)}</Counter>}
      {config.boss && (view.boss || view.enemies.length === 0) ? (
        <BossHealth kind={config.boss} boss={view.boss} isFoggy={isFoggy} />
      ) : (
        <Counter label={t.game.enemies}>{isFoggy ? '?' : view.enemies.length}</Counter>
      )}
    </div>
  );
}

interface BossHealthProps {
  kind: BossKind;
  boss: BombermanView['boss'];
  isFoggy: boolean;
}

function BossHealth({ kind, boss, isFoggy }: BossHealthProps): VNode {
  const t = words.value;
  const { name } = t.bosses[kind];
  if (!boss && isFoggy) return <Counter label={name}>?</Counter>;
  const { health = 0, maxHealth = BOSSES[kind].health, phase } = boss ?? {};
  return (
    <Counter label={name}>
      <span
        class="bomb-health"
        role="img"
        aria-label={t.game.health(health, maxHealth)}
        data-phase={phase}
      >
        {Array.from({ length: maxHealth }, (_, index) => (
          <span key={index} data-left={index < health} />
        ))}
      </span>
    </Counter>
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
