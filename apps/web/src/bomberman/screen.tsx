import type { Mode } from '@games/bomberman-core';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useLive } from '../shell/live.ts';
import { GameWindow } from '../shell/ui/index.ts';
import { Editor } from './editor/index.ts';
import { MatchScreen } from './game/match-screen.tsx';
import { useSound } from './game/use-sound.ts';
import { useGamepadMenu, useKeyboardMenu } from './input/menu-control.ts';
import { Demo } from './menus/demo.tsx';
import { Menus } from './menus/menus.tsx';
import { type Play, startTrial } from './play/match.ts';
import { nextSeed } from './play/next-seed.ts';
import { goTo } from './routes.ts';
import { MATCH_KINDS } from './saves/games.ts';
import { words } from './words/index.ts';
import './styles/arena.css';
import './styles/banners.css';
import './styles/hud.css';
import './styles/menus.css';
import './styles/panel.css';
import './styles/start.css';
import './styles/tables.css';
import './styles/touch.css';

export function Screen({ path }: { path: string }): VNode {
  const t = useLive(words);
  const sound = useSound();
  const fresh = useRef<Play | undefined>(undefined);
  const kind = MATCH_KINDS.find((each) => path === `play/${each}`);

  useGamepadMenu('.bomb-panel, .bomb-editor');
  useKeyboardMenu('.bomb-panel');
  useLayoutEffect(() => {
    fresh.current = undefined;
    if (!kind) sound.play('select');
  }, [path, kind, sound]);

  const play = (next: Play): void => {
    fresh.current = next;
    if (next.match.kind !== 'trial') nextSeed.set(undefined);
    goTo(`play/${next.match.kind}`);
  };

  const playOwnMap = (own: { map: string[]; mode: Mode }): void => {
    if (own.mode === 'battle') goTo('editor/battle');
    else play(startTrial(own.map));
  };

  if (path === 'editor') {
    return (
      <GameWindow game="bomberman" subject={t.start.editor}>
        <Editor onPlay={playOwnMap} onExit={() => goTo('')} />
      </GameWindow>
    );
  }
  return (
    <GameWindow game="bomberman" class="bomb-window">
      <div class="bomb-screen">
        {kind ? (
          <MatchScreen key={kind} kind={kind} fresh={fresh.current} sound={sound} />
        ) : (
          <>
            <Demo />
            <Menus key={path} path={path} onPlay={play} />
          </>
        )}
      </div>
    </GameWindow>
  );
}
