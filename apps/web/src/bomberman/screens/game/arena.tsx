import type { ComponentChildren, TargetedFocusEvent, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { announce } from '../../../shell/notices.ts';
import { patch } from '../../../shell/storage/store.ts';
import { Button } from '../../../shell/ui/index.ts';
import { TouchControls } from '../../input/touch-controls.tsx';
import { useControls } from '../../input/use-controls.ts';
import type { GameSource } from '../../play/source.ts';
import { settings } from '../../saves/settings.ts';
import { worldOf } from '../../scene/world.ts';
import type { Sound } from '../../sound/index.ts';
import { useSoundtrack } from '../../sound/use-sound.ts';
import { words } from '../../words/index.ts';
import { describeEvents } from './announcements.ts';
import { Banners } from './banners.tsx';
import { Board } from './board.tsx';
import { Counters } from './hud.tsx';
import { MUTED_ICON, PAUSE_ICON, SOUND_ICON } from './icons.ts';
import { PlayerCards } from './player-cards.tsx';

interface ArenaProps {
  source: GameSource;
  sound: Sound;
  canPause?: boolean;
  showDanger?: boolean;
  /** Further banners. */
  children?: ComponentChildren;
}

/** The board of a running game and what stands around it, wherever the game itself runs. */
export function Arena({ source, sound, canPause, showDanger, children }: ArenaProps): VNode {
  const t = words.value;
  const { muted } = settings.value;
  const arena = useRef<HTMLElement>(null);
  const { view } = source.status.value;
  const { isRunning, setup } = source;
  const isPlayed = setup.people.length > 0 || !!canPause;

  useControls(source, isRunning && isPlayed);
  useSoundtrack(sound, source);
  useLayoutEffect(() => announceEvents(source), [source]);

  // With the focus left on a button, the bomb key would press that button.
  const takeFocus = (): void => arena.current?.focus({ preventScroll: true });
  useLayoutEffect(() => {
    if (isRunning) takeFocus();
  }, [source, isRunning]);

  const toggleMute = (): void => {
    patch(settings, { muted: !muted });
    takeFocus();
  };

  const pause = (): void => source.pause(performance.now());
  const pauseOnLeaving = (event: TargetedFocusEvent<HTMLElement>): void => {
    const next = event.relatedTarget;
    if (next instanceof Node && !event.currentTarget.contains(next)) pause();
  };

  return (
    <section
      ref={arena}
      class="bomb-arena"
      aria-label={t.game.label}
      data-world={worldOf(setup.config)}
      style={{ '--shape': view.width / view.height }}
      tabIndex={-1}
      onFocusOut={pauseOnLeaving}
    >
      <header class="bomb-hud">
        <Counters view={view} {...setup} />
        <div class="bomb-tools" inert={!isRunning}>
          <Button
            icon={muted ? MUTED_ICON : SOUND_ICON}
            label={t.settings.muted}
            pressed={muted}
            onClick={toggleMute}
          />
          {canPause && <Button icon={PAUSE_ICON} label={t.game.pause} onClick={pause} />}
        </div>
      </header>
      <PlayerCards view={view} {...setup} />
      <Board source={source} showDanger={showDanger} />
      <Banners source={source}>{children}</Banners>
      {isPlayed && <TouchControls source={source} isRunning={isRunning} />}
    </section>
  );
}

function announceEvents(source: GameSource): () => void {
  return source.onTick((_, events) => {
    const text = describeEvents(events, source.setup.people, source.setup.names);
    if (text) announce(text);
  });
}
