import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import { battleMapOf, workshop } from '../editor/index.ts';
import { type Battle, type Campaign, type Play, startBattle } from '../play/match.ts';
import { nextSeed } from '../play/next-seed.ts';
import { goTo } from '../routes.ts';
import { savedGames } from '../saves/games.ts';
import { startAtLevel, type Team } from '../saves/records.ts';
import { HelpMenu } from './help.tsx';
import { LevelsMenu } from './levels.tsx';
import { Lobby } from './lobby.tsx';
import { ReplaceQuestion } from './replace-question.tsx';
import { ScoresMenu } from './scores.tsx';
import { SettingsMenu } from './settings.tsx';
import { StartMenu } from './start.tsx';

interface MenusProps {
  path: string;
  onPlay(play: Play): void;
}

/** The menu at a path. It asks before a new match takes the place of an unfinished one. */
export function Menus({ path, onPlay }: MenusProps): VNode {
  const [wanted, setWanted] = useState<Play<Campaign | Battle>>();
  const start = (play: Play<Campaign | Battle>): void => {
    if (savedGames[play.match.kind].get()?.unfinished) setWanted(play);
    else onPlay(play);
  };
  if (!wanted) return <Menu path={path} onPlay={start} />;
  return (
    <ReplaceQuestion
      kind={wanted.match.kind}
      onReplace={() => onPlay(wanted)}
      onBack={() => setWanted(undefined)}
    />
  );
}

function Menu(props: { path: string; onPlay(play: Play<Campaign | Battle>): void }): VNode {
  const { path, onPlay } = props;
  const seed = useLive(nextSeed);
  const edited = useLive(workshop);
  const toStart = (): void => goTo('');
  const levels = (team: Team): VNode => (
    <LevelsMenu
      key={team}
      team={team}
      onStart={(level) => onPlay(startAtLevel(team, level, seed))}
      onBack={toStart}
    />
  );
  const lobby = (onBack: () => void, ownMap?: readonly string[]): VNode => (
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
      return <StartMenu seed={seed} onStart={() => onPlay(startAtLevel('solo', 1, seed))} />;
  }
}
