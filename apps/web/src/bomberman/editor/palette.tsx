import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import { Group } from '../../shell/ui/index.ts';
import { Sprite } from '../art/index.ts';
import { STARTS, TOOL_ORDER, TOOLS, type Tool } from './tools.ts';
import { words } from './words.ts';

interface PaletteProps {
  tool: Tool;
  onTool(tool: Tool): void;
}

/** Radio buttons under their pictures, so the arrow keys and screen readers work unaided. */
export function Palette({ tool, onTool }: PaletteProps): VNode {
  const t = useLive(words);
  const name = useId();
  return (
    <Group label={t.palette(t.tools[tool])} class="bomb-editor-tools">
      <div class="bomb-editor-palette">
        {TOOL_ORDER.map((symbol) => (
          <label key={symbol} title={`${t.tools[symbol]} (${symbol})`}>
            <input
              type="radio"
              name={name}
              aria-label={t.tools[symbol]}
              checked={symbol === tool}
              onChange={() => onTool(symbol)}
            />
            <Sprite name={TOOLS[symbol]} />
            <b aria-hidden="true" data-start={STARTS.includes(symbol)}>
              {symbol}
            </b>
          </label>
        ))}
      </div>
    </Group>
  );
}
