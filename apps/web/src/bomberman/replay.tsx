import type { BombermanTypes, BombermanView } from '@games/bomberman-core';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import * as v from 'valibot';
import { useLive } from '../shell/live.ts';
import type { Playback } from '../shell/replay/playback.ts';
import { patch } from '../shell/store.ts';
import { Checkbox } from '../shell/ui/index.ts';
import { Counters, PlayerCards } from './game/hud.tsx';
import { useScene, worldOf } from './game/use-scene.ts';
import { useSound } from './game/use-sound.ts';
import { useGamepadMenu } from './input/menu-control.ts';
import { seatsSchema } from './saves/schemas.ts';
import { settings } from './saves/settings.ts';
import type { Scene } from './scene/index.ts';
import { words } from './words/index.ts';

interface ReplayProps {
  playback: Playback<BombermanTypes>;
}

/** Above this speed the effects would run together into noise. */
const FASTEST_WITH_SOUND = 2;

export function ReplayBoard({ playback }: ReplayProps): VNode {
  const [host, scene] = useScene(playback.config, useLive(settings).showDanger);
  const sound = useSound();
  useGamepadMenu('.viewer');

  useLayoutEffect(() => scene && follow(playback, scene), [playback, scene]);
  useLayoutEffect(
    () =>
      playback.subscribe(() => {
        if (playback.speed.get() <= FASTEST_WITH_SOUND) sound.playEvents(playback.get().events);
      }),
    [playback, sound],
  );
  return <div ref={host} class="bomb-board bomb-replay" data-world={worldOf(playback.config)} />;
}

function follow(playback: Playback<BombermanTypes>, scene: Scene): () => void {
  let shown: BombermanView | undefined;
  const draw = (): void => {
    const { view, previous, events, fraction, jumped } = playback.get();
    if (jumped || !shown) {
      scene.reset(view, playback.config);
    } else if (view !== shown) {
      if (previous !== shown) scene.advance(previous, []);
      scene.advance(view, events);
    }
    shown = view;
    scene.draw(fraction);
  };
  draw();
  return playback.subscribe(draw);
}

export function ReplayPanel({ playback }: ReplayProps): VNode {
  const t = useLive(words);
  const { view } = useLive(playback);
  const { config, meta } = playback;
  return (
    <div class="bomb-replay-panel">
      <Counters view={view} config={config} />
      <PlayerCards
        view={view}
        config={config}
        seats={v.is(seatsSchema, meta.seats) ? meta.seats : undefined}
      />
      <Checkbox
        label={t.settings.showDanger}
        checked={useLive(settings).showDanger}
        onChange={(showDanger) => patch(settings, { showDanger })}
      />
    </div>
  );
}
