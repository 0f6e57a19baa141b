import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import { shellOverlayOpen } from '../../shell/overlay.ts';
import { Button } from '../../shell/ui/index.ts';
import { words } from '../words/index.ts';

/** Takes the focus from the hidden board, unless a menu or a dialog has it. */
export function PausePanel(props: { onResume(): void; underDialog: boolean }): VNode {
  const t = useLive(words).game;
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (props.underDialog || shellOverlayOpen.get()) return;
    panel.current?.querySelector('button')?.focus();
  }, [props.underDialog]);
  return (
    <section class="mines-panel" ref={panel} aria-label={t.paused}>
      <h2>{t.paused}</h2>
      <Button primary onClick={props.onResume}>
        {t.resume}
      </Button>
    </section>
  );
}
