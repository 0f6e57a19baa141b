import type { JSX } from 'preact';
import { useLive } from '../../shell/live.ts';
import { battleMapOf, workshop } from '../editor/index.ts';
import { type Play, startBattle } from '../play/match.ts';
import { goTo } from '../routes.ts';
import { startAtLevel, type Team } from '../saves/records.ts';
import { HelpMenu } from './help.tsx';
import { LevelsMenu } from './levels.tsx';
import { Lobby } from './lobby.tsx';
import { ScoresMenu } from './scores.tsx';
import { SettingsMenu } from './settings.tsx';
import { StartMenu } from './start.tsx';

interface MenusProps {
  path: string;
  /** For the next match, if a link gave one. */
  seed: string | undefined;
  onPlay(play: Play): void;
}

/** The menu at a path. Any path that names none is the start screen. */
export function Menus({ path, seed, onPlay }: MenusProps): JSX.Element {
  const edited = useLive(workshop);
  const toStart = (): void => goTo('');
  const levels = (team: Team): JSX.Element => (
    <LevelsMenu
      key={team}
      team={team}
      onStart={(level) => onPlay(startAtLevel(team, level, seed))}
      onBack={toStart}
    />
  );
  const lobby = (onBack: () => void, ownMap?: readonly string[]): JSX.Element => (
    <Lobby
      map={ownMap}
      onStart={(setup) => onPlay(startBattle({ ...setup, seed }))}
      onBack={onBack}
    />
  );

  switch (path) {
    case 'levels':
      return levels('solo');
    case 'coop':
      return levels('coop');
    case 'battle':
      return lobby(toStart);
    case 'editor/battle':
      return lobby(() => goTo('editor'), battleMapOf(edited));
    case 'help':
      return <HelpMenu onBack={toStart} />;
    case 'scores':
      return <ScoresMenu onBack={toStart} />;
    case 'settings':
      return <SettingsMenu onBack={toStart} />;
    default:
      return <StartMenu onStart={() => onPlay(startAtLevel('solo', 1, seed))} />;
  }
}
