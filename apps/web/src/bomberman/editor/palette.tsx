import { type BossKind, MAP_SYMBOLS } from '@games/bomberman-core';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Group } from '../../shell/ui/index.ts';
import { Sprite } from '../art/index.ts';
import { spriteOf, TOOLS, type Tool } from './tools.ts';
import { words } from './words.ts';

interface PaletteProps {
  tool: Tool;
  boss?: BossKind;
  onTool(tool: Tool): void;
}

/** Radio buttons under their pictures, so the arrow keys and screen readers work unaided. */
export function Palette({ tool, boss, onTool }: PaletteProps): VNode {
  const t = words.value;
  const name = useId();
  return (
    <Group label={t.palette(tool.name())} class="bomb-editor-tools">
      <div class="bomb-editor-palette">
        {TOOLS.map((each) => (
          <label key={each.symbol} title={`${each.name()} (${each.symbol})`}>
            <input
              type="radio"
              name={name}
              aria-label={each.name()}
              checked={each === tool}
              onChange={() => onTool(each)}
            />
            <Sprite name={spriteOf(each, boss)} />
            <b aria-hidden="true" data-start={MAP_SYMBOLS.starts.includes(each.symbol)}>
              {each.symbol}
            </b>
          </label>
        ))}
      </div>
    </Group>
  );
}
