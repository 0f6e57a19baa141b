import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import { Button } from '../../shell/ui/index.ts';
import { TICKS_PER_SECOND } from '../play/fixed-step.ts';
import { newEnemies } from '../play/new-enemies.ts';
import type { Session } from '../play/session.ts';
import { words } from '../words/index.ts';
import { EnemyCard } from './enemy-card.tsx';
import { worldOf } from './use-scene.ts';

const LEVEL_TITLE_TICKS = 2 * TICKS_PER_SECOND;
const ENEMY_CARD_TICKS = 7 * TICKS_PER_SECOND;

/** What is said over the board while the game goes on. None of it stops play. */
export function Banners({ session }: { session: Session }): VNode {
  const t = useLive(words);
  const { phase, view, watching, fastForward } = useLive(session.snapshot);
  const { match, game } = session.play;
  const isPlaying = phase === 'playing';
  const opensLevel = isPlaying && match.kind === 'campaign';
  const [enemy] = useMemo(() => (opensLevel ? newEnemies(game.config) : []), [game, opensLevel]);

  return (
    <>
      <div class="bomb-banners" role="status">
        {phase === 'countdown' && match.kind === 'battle' && (
          <p class="bomb-banner" data-kind="countdown">
            {t.round(match.round)} <b>{t.game.getReady}</b>
          </p>
        )}
        {opensLevel && view.tick < LEVEL_TITLE_TICKS && (
          <p class="bomb-banner">
            {t.level(view.level)} · {t.worlds[worldOf(game.config)]}
          </p>
        )}
        {isPlaying && view.closing.length > 0 && view.tick < game.config.rules.suddenDeathTick && (
          <p class="bomb-banner" data-kind="warning">
            {t.game.hurry}
          </p>
        )}
      </div>
      {enemy && view.tick < ENEMY_CARD_TICKS && (
        <EnemyCard enemy={enemy} closesOnEnter={match.seats.length === 1} />
      )}
      {isPlaying && watching && (
        <div class="bomb-watching">
          <Button pressed={fastForward} onClick={() => session.toggleFastForward()}>
            {t.game.fastForward}
          </Button>
        </div>
      )}
    </>
  );
}
