import type { VNode } from 'preact';
import { useLive } from '../../shell/live.ts';
import { Button } from '../../shell/ui/index.ts';
import { Logo } from '../art/index.ts';
import { useKeyNames } from '../input/key-names.ts';
import type { Match } from '../play/match.ts';
import { goTo } from '../routes.ts';
import { MATCH_KINDS, savedGames } from '../saves/games.ts';
import { bindings } from '../saves/settings.ts';
import { words } from '../words/index.ts';
import { Panel } from './panel.tsx';

const MENUS = ['levels', 'coop', 'battle', 'editor', 'scores', 'settings', 'help'] as const;

export function StartMenu({ seed, onStart }: { seed?: string; onStart(): void }): VNode {
  const t = useLive(words);
  const names = useKeyNames();
  const { 'keys-1': first, 'keys-2': second } = useLive(bindings);
  return (
    <Panel title={<Logo />} kind="start">
      <p class="bomb-prompt">{t.start.prompt}</p>
      <div class="bomb-actions">
        <Button primary data-default onClick={onStart}>
          {t.start.start}
        </Button>
        {MATCH_KINDS.map((kind) => (
          <ResumeButton key={kind} kind={kind} />
        ))}
      </div>
      <div class="bomb-menu-grid">
        {MENUS.map((menu) => (
          <Button key={menu} onClick={() => goTo(menu)}>
            {t.start[menu]}
          </Button>
        ))}
      </div>
      <p class="bomb-note">
        {t.start.keys(names.ofMoves(first), names.ofMoves(second), names.ofKey(first.bomb))}
      </p>
      {seed !== undefined && <p class="bomb-note bomb-seed">{t.start.seed(seed)}</p>}
    </Panel>
  );
}

function ResumeButton({ kind }: { kind: Match['kind'] }): VNode | null {
  const t = useLive(words);
  if (!useLive(savedGames[kind])?.unfinished) return null;
  return <Button onClick={() => goTo(`play/${kind}`)}>{t.start.resume[kind]}</Button>;
}
