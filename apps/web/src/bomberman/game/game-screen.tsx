import type { TargetedFocusEvent, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import { announce } from '../../shell/notices.ts';
import { patch } from '../../shell/store.ts';
import { Button } from '../../shell/ui/index.ts';
import { TouchControls } from '../input/touch-controls.tsx';
import type { Play } from '../play/match.ts';
import type { Session } from '../play/session.ts';
import { settings } from '../saves/settings.ts';
import type { Sound } from '../sound/index.ts';
import { words } from '../words/index.ts';
import { Banners } from './banners.tsx';
import { Board } from './board.tsx';
import { Counters, PlayerCards } from './hud.tsx';
import { MUTED_ICON, PAUSE_ICON, SOUND_ICON } from './icons.ts';
import { LevelPanel, PausePanel, RoundPanel } from './panels.tsx';
import { useControls } from './use-controls.ts';
import { useSaving } from './use-saving.ts';
import { worldOf } from './use-scene.ts';
import { useSoundtrack } from './use-sound.ts';

interface GameScreenProps {
  session: Session;
  sound: Sound;
  onPlay(play: Play): void;
}

export function GameScreen({ session, sound, onPlay }: GameScreenProps): VNode {
  const t = useLive(words);
  const { muted, showDanger } = useLive(settings);
  const snapshot = useLive(session.snapshot);
  const arena = useRef<HTMLElement>(null);
  const { phase, view } = snapshot;
  const { isRunning, play } = session;
  const { config } = play.game;
  const battle = play.match.kind === 'battle' ? play.match : undefined;

  useControls(session, isRunning);
  useSaving(session);
  useSoundtrack(sound, session, snapshot);
  useLayoutEffect(() => announceHits(session), [session]);
  useLayoutEffect(() => notePractice(session), [session]);

  // With the focus left on a button, the bomb key would press that button.
  const takeFocus = (): void => arena.current?.focus({ preventScroll: true });
  useLayoutEffect(() => {
    if (isRunning) takeFocus();
  }, [session, isRunning]);

  const toggleMute = (): void => {
    patch(settings, { muted: !muted });
    takeFocus();
  };

  const pause = (): void => session.pause(performance.now());
  const pauseOnLeaving = (event: TargetedFocusEvent<HTMLElement>): void => {
    const next = event.relatedTarget;
    if (next instanceof Node && !event.currentTarget.contains(next)) pause();
  };

  return (
    <>
      <section
        ref={arena}
        class="bomb-arena"
        aria-label={t.game.label}
        data-world={worldOf(config)}
        style={{ '--shape': view.width / view.height }}
        tabIndex={-1}
        onFocusOut={pauseOnLeaving}
      >
        <header class="bomb-hud">
          <Counters view={view} config={config} battle={battle} />
          <div class="bomb-tools" inert={!isRunning}>
            <Button
              icon={muted ? MUTED_ICON : SOUND_ICON}
              label={t.settings.muted}
              pressed={muted}
              onClick={toggleMute}
            />
            <Button icon={PAUSE_ICON} label={t.game.pause} onClick={pause} />
          </div>
        </header>
        <PlayerCards view={view} config={config} battle={battle} seats={play.match.seats} />
        <Board session={session} showDanger={showDanger} />
        <Banners session={session} />
        <TouchControls onSignal={(signal) => session.receive(signal)} />
      </section>
      {phase === 'paused' && (
        <PausePanel
          play={play}
          onPlay={onPlay}
          onResume={() => session.resume(performance.now())}
        />
      )}
      {phase === 'over' && battle && <RoundPanel play={play} battle={battle} onPlay={onPlay} />}
      {phase === 'over' && !battle && <LevelPanel play={play} onPlay={onPlay} />}
    </>
  );
}

function notePractice(session: Session): () => void {
  return session.onTick(() => {
    session.play.match.practice ||= settings.get().showDanger;
  });
}

function announceHits(session: Session): () => void {
  return session.onTick((_, events) => {
    const t = words.get();
    for (const event of events) {
      if (event.type === 'player-hit')
        announce(t.game.hit(t.players[event.seat] ?? '', event.lives));
    }
  });
}
