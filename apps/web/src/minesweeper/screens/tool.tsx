import type { VNode } from 'preact';
import type { PixelArt } from '../../shell/pixel-art.ts';
import { Button } from '../../shell/ui/index.ts';

interface ToolProps {
  icon: PixelArt;
  label: string;
  shortcut?: string;
  pressed?: boolean;
  disabled?: boolean;
  onClick(): void;
}

/** A button whose text gives way to its icon on a narrow screen. */
export function Tool({ label, shortcut, ...button }: ToolProps): VNode {
  return (
    <Button
      {...button}
      class="mines-tool"
      title={shortcut ? `${label} (${shortcut})` : label}
      aria-label={label}
      aria-keyshortcuts={shortcut}
      // A click leaves the focus on the board, where the arrow keys work.
      onMouseDown={(event) => event.preventDefault()}
    >
      <span class="mines-tool-text">{label}</span>
    </Button>
  );
}
