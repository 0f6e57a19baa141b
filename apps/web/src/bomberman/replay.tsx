// Bomberman's parts of the replay viewer: the board, and the panel beside it.

import type {
  BombermanConfig,
  BombermanTypes,
  BombermanView,
  GameResult,
} from '@games/bomberman-core';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import * as v from 'valibot';
import { defineWords } from '../shell/i18n/language.ts';
import { namesOf } from '../shell/replay/labels.ts';
import type { Playback } from '../shell/replay/playback.ts';
import { patch } from '../shell/storage/store.ts';
import { Checkbox } from '../shell/ui/index.ts';
import { useGamepadMenu } from './input/menu-control.ts';
import { seatsSchema, settings } from './saves/settings.ts';
import type { Scene } from './scene/index.ts';
import { useScene } from './scene/use-scene.ts';
import { worldOf } from './scene/world.ts';
import { Counters } from './screens/game/hud.tsx';
import { PlayerCards } from './screens/game/player-cards.tsx';
import { useSound } from './sound/use-sound.ts';
import { words } from './words/index.ts';

interface ReplayProps {
  playback: Playback<BombermanTypes>;
}

/** Above this speed the effects would run together into noise. */
const FASTEST_WITH_SOUND = 2;

const resultWords = defineWords({
  en: {
    player: (name: string) => `${name} wins`,
    team: (name: string) => `${name} win`,
    won: (boss: string) => `Won against the ${boss}`,
    lost: (boss: string) => `Lost to the ${boss}`,
  },
  pl: {
    player: (name: string) => `Wygrywa ${name}`,
    team: (name: string) => `Wygrywają ${name}`,
    won: (boss: string) => `Wygrana. Boss: ${boss}`,
    lost: (boss: string) => `Przegrana. Boss: ${boss}`,
  },
});

/** Names the player or the team that won a battle, or the boss of a classic game. */
export function describeResult(
  { status, winner, winners = [] }: GameResult,
  { teams, boss }: BombermanConfig,
  names: readonly (string | undefined)[],
): string | undefined {
  const t = resultWords.value;
  const { players, teamNames, bosses } = words.value;
  if (boss && (status === 'won' || status === 'lost')) return t[status](bosses[boss].name);
  if (winner !== null) return t.player(names[winner] ?? players[winner] ?? '');
  // In a tournament, one bot plays a whole team.
  const [name, ...others] = new Set(winners.map((seat) => names[seat]));
  if (name && others.length === 0) return t.player(name);
  const team = teams?.find((_, seat) => winners.includes(seat));
  return team === undefined ? undefined : t.team(teamNames[team] ?? '');
}

export function ReplayBoard({ playback }: ReplayProps): VNode {
  const [host, scene] = useScene(playback.config, settings.value.showDanger);
  const sound = useSound();
  useGamepadMenu('.viewer');

  useLayoutEffect(() => scene && follow(playback, scene), [playback, scene]);
  useLayoutEffect(
    () =>
      playback.frame.subscribe(({ events, view, jumped }) => {
        if (playback.speed.value <= FASTEST_WITH_SOUND)
          sound.playEvents(events, jumped ? undefined : view);
      }),
    [playback, sound],
  );
  return <div ref={host} class="bomb-board bomb-replay" data-world={worldOf(playback.config)} />;
}

/** Draws each frame of the replay until the returned function is called. */
function follow(playback: Playback<BombermanTypes>, scene: Scene): () => void {
  let shown: BombermanView | undefined;
  const draw = (): void => {
    const { view, previous, events, fraction, jumped } = playback.frame.value;
    if (jumped || !shown) {
      scene.reset(view, playback.config);
    } else if (view !== shown) {
      if (previous !== shown) scene.advance(previous, []);
      scene.advance(view, events);
    }
    shown = view;
    scene.draw(fraction);
  };
  return playback.frame.subscribe(draw);
}

export function ReplayPanel({ playback }: ReplayProps): VNode {
  const t = words.value;
  const { view } = playback.frame.value;
  const { config, meta } = playback;
  return (
    <div class="bomb-replay-panel">
      <Counters view={view} config={config} />
      <PlayerCards
        view={view}
        config={config}
        names={namesOf(meta)}
        seats={v.is(seatsSchema, meta.seats) ? meta.seats : undefined}
      />
      <Checkbox
        label={t.settings.showDanger}
        checked={settings.value.showDanger}
        onChange={(showDanger) => patch(settings, { showDanger })}
      />
    </div>
  );
}
