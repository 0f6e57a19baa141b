import type { BombermanOptions } from '@games/bomberman-core';
import type { VNode } from 'preact';
import { battleMap } from '../editor/index.ts';
import { type MatchState, startBattle } from '../play/match.ts';
import { goTo, nextSeed } from '../routes.ts';
import { startAdventureAt, startAtLevel, type Team } from '../saves/records.ts';
import { AdventureMenu } from './adventure.tsx';
import { HelpMenu } from './help.tsx';
import { LevelsMenu } from './levels.tsx';
import { Lobby } from './lobby/lobby.tsx';
import { SavedGamesMenu } from './saved-games.tsx';
import { ScoresMenu } from './scores.tsx';
import { SettingsMenu } from './settings.tsx';
import { StartMenu } from './start.tsx';

/** The menu at a path. */
export function Menus({ path, onPlay }: { path: string; onPlay(state: MatchState): void }): VNode {
  const seed = nextSeed.value;
  const toStart = (): void => goTo('');
  const levels = (team: Team): VNode => (
    <LevelsMenu
      key={team}
      team={team}
      onStart={(level) => onPlay(startAtLevel(team, level, seed))}
      onBack={toStart}
    />
  );
  const adventure = (team: Team): VNode => (
    <AdventureMenu
      team={team}
      onStart={(level) => onPlay(startAdventureAt(team, level, seed))}
      onBack={toStart}
    />
  );
  const lobby = (onBack: () => void, ownMap?: BombermanOptions): VNode => (
    <Lobby
      ownMap={ownMap}
      onStart={(options) => onPlay(startBattle({ ...options, seed }))}
      onBack={onBack}
    />
  );

  switch (path) {
    case 'levels':
      return levels('solo');
    case 'coop':
      return levels('coop');
    case 'adventure':
      return adventure('solo');
    case 'adventure/coop':
      return adventure('coop');
    case 'battle':
      return lobby(toStart);
    case 'editor/battle':
      return lobby(() => goTo('editor'), battleMap());
    case 'help':
      return <HelpMenu onBack={toStart} />;
    case 'saved':
      return <SavedGamesMenu onBack={toStart} />;
    case 'scores':
      return <ScoresMenu onBack={toStart} />;
    case 'settings':
      return <SettingsMenu onBack={toStart} />;
    default:
      return <StartMenu seed={seed} onStart={() => onPlay(startAtLevel('solo', 1, seed))} />;
  }
}
