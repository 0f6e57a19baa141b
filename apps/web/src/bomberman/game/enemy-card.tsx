import type { EnemyKind } from '@games/bomberman-core';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import { Sprite } from '../art/index.ts';
import { words } from '../words/index.ts';

interface EnemyCardProps {
  enemy: EnemyKind;
  /** In co-op Enter is the second player's only bomb key. */
  closesOnEnter: boolean;
}

export function EnemyCard({ enemy, closesOnEnter }: EnemyCardProps): VNode | null {
  const t = useLive(words);
  const [isClosed, setClosed] = useState(false);

  // Whoever presses Enter before any other key means "OK", not "drop a bomb at my feet".
  useLayoutEffect(() => {
    if (!closesOnEnter) return undefined;
    const onFirstKey = (event: KeyboardEvent): void => {
      if (event.repeat) return;
      stop();
      if (event.key !== 'Enter') return;
      event.preventDefault();
      setClosed(true);
    };
    const stop = (): void => removeEventListener('keydown', onFirstKey, { capture: true });
    addEventListener('keydown', onFirstKey, { capture: true });
    return stop;
  }, [closesOnEnter]);

  if (isClosed) return null;
  return (
    <aside class="bomb-enemy-card" aria-label={t.game.newEnemy}>
      <Sprite name={enemy} size={48} />
      <strong>
        {t.game.newEnemy}: {t.enemies[enemy].name}
      </strong>
      <span>{t.enemies[enemy].about}</span>
    </aside>
  );
}
