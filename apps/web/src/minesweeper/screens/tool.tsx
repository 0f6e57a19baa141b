import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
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

/** A button whose text gives way to its icon on a narrow screen. A move does not render it again. */
export function Tool({ icon, label, shortcut, pressed, disabled, onClick }: ToolProps): VNode {
  const action = useRef(onClick);
  action.current = onClick;
  return useMemo(
    () => (
      <Button
        class="mines-tool"
        icon={icon}
        label={label}
        title={shortcut ? `${label} (${shortcut})` : label}
        aria-keyshortcuts={shortcut}
        pressed={pressed}
        disabled={disabled}
        onClick={() => action.current()}
        // A click leaves the focus on the board, where the arrow keys work.
        onMouseDown={(event) => event.preventDefault()}
      >
        <span class="mines-tool-text">{label}</span>
      </Button>
    ),
    [icon, label, shortcut, pressed, disabled],
  );
}
