import type { VNode } from 'preact';
import { useLive } from '../../shell/live.ts';
import { Group } from '../../shell/ui/index.ts';
import { Sprite } from '../art/index.ts';
import { words } from '../words/index.ts';
import { BackButton, Panel } from './panel.tsx';

const POWER_UPS = ['bomb', 'range', 'speed', 'kick'] as const;
const ENEMIES = ['drifter', 'stalker', 'tracker', 'evader'] as const;

export function HelpMenu({ onBack }: { onBack(): void }): VNode {
  const t = useLive(words);
  return (
    <Panel title={t.help.title} kind="wide" onBack={onBack}>
      <p>{t.help.goal}</p>
      <div class="bomb-columns">
        <Group label={t.help.powerUps}>
          {POWER_UPS.map((kind) => (
            <Entry key={kind} sprite={`power-${kind}`} {...t.powerUps[kind]} />
          ))}
        </Group>
        <Group label={t.game.enemies}>
          {ENEMIES.map((kind) => (
            <Entry key={kind} sprite={kind} {...t.enemies[kind]} />
          ))}
        </Group>
      </div>
      <p class="bomb-note">{t.help.controls}</p>
      <div class="bomb-footer">
        <BackButton onClick={onBack} />
      </div>
    </Panel>
  );
}

interface EntryProps {
  sprite: Parameters<typeof Sprite>[0]['name'];
  name: string;
  about: string;
}

function Entry({ sprite, name, about }: EntryProps): VNode {
  return (
    <p class="bomb-entry">
      <Sprite name={sprite} />
      {name} <small>{about}</small>
    </p>
  );
}
