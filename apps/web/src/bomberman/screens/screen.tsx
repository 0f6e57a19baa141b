import type { BombermanOptions } from '@games/bomberman-core';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { GameWindow } from '../../shell/ui/index.ts';
import { Editor } from '../editor/index.ts';
import { useGamepadMenu, useKeyboardMenu } from '../input/menu-control.ts';
import { MATCH_KINDS, type MatchState, startTrial } from '../play/match.ts';
import { goTo, nextSeed } from '../routes.ts';
import { GameSlot } from '../saves/games.ts';
import { useSound } from '../sound/use-sound.ts';
import { words } from '../words/index.ts';
import { Demo } from './demo.tsx';
import { MatchScreen } from './game/match-screen.tsx';
import { Menus } from './menus.tsx';
import { showGame } from './saved-games.tsx';
import './styles/arena.css';
import './styles/banners.css';
import './styles/hud.css';
import './styles/lobby.css';
import './styles/menus.css';
import './styles/panel.css';
import './styles/start.css';
import './styles/tables.css';
import './styles/touch.css';

/** Bomberman's window. It shows the editor, a match, or a menu over the demo, by the path. */
export function Screen({ path }: { path: string }): VNode {
  const t = words.value;
  const sound = useSound();
  const kind = MATCH_KINDS.find((each) => path === `play/${each}`);

  useGamepadMenu('.bomb-panel, .bomb-editor');
  useKeyboardMenu('.bomb-panel');
  useLayoutEffect(() => {
    if (!kind) sound.play('select');
  }, [path, kind, sound]);

  const play = (state: MatchState): void => {
    if (state.match.kind !== 'trial') nextSeed.value = undefined;
    showGame(GameSlot.start(state));
  };

  const playOwnMap = (own: BombermanOptions): void => {
    if (own.mode === 'battle') goTo('editor/battle');
    else play(startTrial(own));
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
          <MatchScreen key={kind} kind={kind} sound={sound} />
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
