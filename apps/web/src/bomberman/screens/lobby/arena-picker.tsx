import { ARENAS, type ArenaName, createBomberman } from '@games/bomberman-core';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button, Group } from '../../../shell/ui/index.ts';
import { MapPicture } from '../../editor/map-picture.tsx';
import { words } from '../../words/index.ts';

interface ArenaPickerProps {
  /** Without an arena, the battle is on the original grid of pillars. */
  value: ArenaName | undefined | 'own map';
  players: number;
  onChange(arena: ArenaName | undefined): void;
}

const CHOICES = [undefined, ...(Object.keys(ARENAS) as ArenaName[])];

export function ArenaPicker({ value, players, onChange }: ArenaPickerProps): VNode {
  const t = words.value;
  return (
    <Group label={t.lobby.arena}>
      <div class="bomb-arenas">
        {CHOICES.map((arena) => (
          <Button key={arena ?? ''} pressed={arena === value} onClick={() => onChange(arena)}>
            <ArenaPreview arena={arena} players={arena ? undefined : players} />
            {arena ? t.arenas[arena] : t.lobby.plainArena}
          </Button>
        ))}
      </div>
    </Group>
  );
}

/** It has few blocks, so that the belts, ice and teleporters stand out at this size. */
export function ArenaPreview({ arena, players }: { arena?: ArenaName; players?: number }): VNode {
  const map = useMemo(() => {
    const rules = { blockPercent: 20 };
    const { rows, floor } = createBomberman({
      mode: 'battle',
      arena,
      players,
      rules,
      seed: 1,
    }).view();
    return rows.map((row, y) => row.replace(/\./g, (plain, x) => floor?.[y]?.[x] ?? plain));
  }, [arena, players]);
  return <MapPicture map={map} pixels={1} />;
}
