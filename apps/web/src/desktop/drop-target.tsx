import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useLive } from '../shell/live.ts';
import { notify } from '../shell/notices.ts';
import { openFile } from '../shell/open.ts';
import { words } from './words.ts';

/** Takes a file dropped anywhere on the page, which the browser would otherwise go off to show. */
export function DropTarget(): VNode | null {
  const t = useLive(words);
  const [isOver, setOver] = useState(false);

  useLayoutEffect(() => {
    const lifetime = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', handle: (e: DragEvent) => void): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        handle(event);
      };
      addEventListener(type, listener, { signal: lifetime.signal });
    };
    on('dragover', () => setOver(true));
    on('dragleave', ({ relatedTarget }) => setOver(relatedTarget !== null));
    on('drop', ({ dataTransfer }) => {
      setOver(false);
      const [file, ...others] = dataTransfer?.files ?? [];
      if (others.length > 0) notify(words.get().oneFileOnly);
      if (file) openFile(file);
    });
    return () => lifetime.abort();
  }, []);

  return isOver ? (
    <div class="drop-target">
      <p>{t.dropHere}</p>
    </div>
  ) : null;
}
