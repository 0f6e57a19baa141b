import type { ComponentChildren, TargetedKeyboardEvent, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../shell/ui/index.ts';
import { useInputLock } from '../input/menu-control.ts';
import { words } from '../words/index.ts';

interface PanelProps {
  title: ComponentChildren;
  /** Picks the panel's colours and width. */
  kind?: 'start' | 'wide' | 'lobby' | 'won' | 'lost';
  /** What Esc and a gamepad's back button do. */
  onBack?(): void;
  /** For a panel that may appear while the player is still pressing the game's controls. */
  startsLocked?: boolean;
  children: ComponentChildren;
}

/** A menu over the board. The focus starts on the control marked `data-default`, if there is one. */
export function Panel({ title, kind, onBack, startsLocked = false, children }: PanelProps): VNode {
  const isLocked = useInputLock(startsLocked);
  const panel = useRef<HTMLElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const first = panel.current?.querySelector<HTMLElement>('[data-default]') ?? panel.current;
    first?.focus({ preventScroll: true });
  }, []);

  useLayoutEffect(() => {
    const element = panel.current;
    const goBack = (): void => onBack?.();
    element?.addEventListener('cancel', goBack);
    return () => element?.removeEventListener('cancel', goBack);
  }, [onBack]);

  // A bomb key that is still down from the game must not press a button.
  const ignoreRepeats = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    if (event.repeat && (event.key === 'Enter' || event.key === ' ')) event.preventDefault();
  };

  return (
    <div class="game-overlay bomb-overlay">
      <section
        ref={panel}
        class="game-panel bomb-panel"
        data-kind={kind}
        data-locked={isLocked}
        aria-labelledby={titleId}
        tabIndex={-1}
        onKeyDown={ignoreRepeats}
      >
        <h2 id={titleId}>{title}</h2>
        {children}
      </section>
    </div>
  );
}

export function BackButton({ onClick }: { onClick(): void }): VNode {
  return <Button onClick={onClick}>{words.value.back}</Button>;
}
