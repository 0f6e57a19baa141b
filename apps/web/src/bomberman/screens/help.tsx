import {
  BOSSES,
  type BossKind,
  DISEASES,
  ENEMIES,
  type EnemyKind,
  POWER_UPS,
  type PowerUpKind,
  TILES,
  type TileKind,
} from '@games/bomberman-core';
import type { VNode } from 'preact';
import { Group } from '../../shell/ui/index.ts';
import { Sprite, type SpriteName } from '../art/index.ts';
import { words } from '../words/index.ts';
import { BackButton, Panel } from './panel.tsx';

export function HelpMenu({ onBack }: { onBack(): void }): VNode {
  const t = words.value;
  return (
    <Panel title={t.help.title} kind="wide" onBack={onBack}>
      <p>{t.help.goal}</p>
      <Glossary label={t.help.powerUps}>
        {(Object.keys(POWER_UPS) as PowerUpKind[]).map((kind) => (
          <Entry key={kind} sprite={`power-${kind}`} {...t.powerUps[kind]} />
        ))}
      </Glossary>
      <Glossary label={t.game.enemies}>
        {(Object.keys(ENEMIES) as EnemyKind[]).map((kind) => (
          <Entry key={kind} sprite={kind} {...t.enemies[kind]} />
        ))}
      </Glossary>
      <Glossary label={t.partyHelp.tiles}>
        {(Object.keys(TILES) as TileKind[]).map((kind) => (
          <Entry key={kind} sprite={`tile-${kind}`} {...t.tiles[kind]} />
        ))}
      </Glossary>
      <Glossary label={t.partyHelp.diseases}>
        {DISEASES.map((kind) => (
          <Entry key={kind} sprite={`disease-${kind}`} size={33} {...t.diseases[kind]} />
        ))}
      </Glossary>
      <Glossary label={t.partyHelp.bosses} note={t.partyHelp.aboutBosses}>
        {(Object.keys(BOSSES) as BossKind[]).map((kind) => (
          <Entry key={kind} sprite={`boss-${kind}`} size={48} {...t.bosses[kind]} />
        ))}
      </Glossary>
      <p class="bomb-note">{t.help.controls}</p>
      <div class="bomb-footer">
        <BackButton onClick={onBack} />
      </div>
    </Panel>
  );
}

interface GlossaryProps {
  label: string;
  note?: string;
  children: VNode[];
}

function Glossary({ label, note, children }: GlossaryProps): VNode {
  return (
    <Group label={label}>
      {note && <p>{note}</p>}
      <div class="bomb-columns">{children}</div>
    </Group>
  );
}

interface EntryProps {
  sprite: SpriteName;
  size?: number;
  name: string;
  about: string;
}

function Entry({ sprite, size, name, about }: EntryProps): VNode {
  return (
    <p class="bomb-entry">
      <Sprite name={sprite} size={size} />
      {name} <small>{about}</small>
    </p>
  );
}
