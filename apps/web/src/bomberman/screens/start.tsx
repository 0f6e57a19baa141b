import type { VNode } from 'preact';
import { navigate } from '../../shell/routing/router.ts';
import { Button } from '../../shell/ui/index.ts';
import { confirmOpening } from '../../shell/ui/saved-entries.tsx';
import { Logo } from '../art/index.ts';
import { useKeyNames } from '../input/key-names.ts';
import { goTo } from '../routes.ts';
import { savedGames } from '../saves/games.ts';
import { keyBindings } from '../saves/settings.ts';
import { words } from '../words/index.ts';
import { Panel } from './panel.tsx';
import { categoryOf, resumeGame } from './saved-games.tsx';

const CATEGORIES = ['campaign', 'coop', 'adventure', 'battle', 'trial'] as const;
const WAYS_TO_PLAY = ['levels', 'coop', 'battle'] as const;
const OTHER_MENUS = ['editor', 'scores', 'settings', 'help'] as const;

export function StartMenu({ seed, onStart }: { seed?: string; onStart(): void }): VNode {
  const t = words.value;
  const names = useKeyNames();
  const { 'keys-1': first, 'keys-2': second } = keyBindings.value;
  const { entries } = savedGames;
  const resumeButton = (category: (typeof CATEGORIES)[number]): VNode | undefined => {
    const entry = entries.find(
      ({ data }) => data.unfinished && categoryOf(data.match) === category,
    );
    const resume = async () => entry && (await confirmOpening(entry)) && resumeGame(entry);
    return (
      entry && (
        <Button key={category} onClick={resume}>
          {t.start.resume[category]}
        </Button>
      )
    );
  };
  const menuButton = (menu: (typeof WAYS_TO_PLAY | typeof OTHER_MENUS)[number]): VNode => (
    <Button key={menu} onClick={() => goTo(menu)}>
      {t.start[menu]}
    </Button>
  );
  return (
    <Panel title={<Logo />} kind="start">
      <p class="bomb-prompt">{t.start.prompt}</p>
      <div class="bomb-actions">
        <div class="bomb-campaigns">
          <Button primary data-default onClick={onStart}>
            {t.start.start}
          </Button>
          <Button onClick={() => goTo('adventure')}>{t.start.adventure}</Button>
        </div>
        {CATEGORIES.map(resumeButton)}
        {entries.length > 0 && <Button onClick={() => goTo('saved')}>{t.saved.title}</Button>}
      </div>
      <div class="bomb-menu-grid">
        {WAYS_TO_PLAY.map(menuButton)}
        <Button onClick={() => navigate('online/bomberman')}>{t.start.online}</Button>
        {OTHER_MENUS.map(menuButton)}
      </div>
      <p class="bomb-note">
        {t.start.keys(names.ofMoves(first), names.ofMoves(second), names.ofKey(first.bomb))}
      </p>
      {seed !== undefined && <p class="bomb-note bomb-one-line">{t.start.seed(seed)}</p>}
    </Panel>
  );
}
