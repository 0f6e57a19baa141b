import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { openFile } from '../shell/files/open.ts';
import { notify } from '../shell/notices.ts';
import { words } from './words.ts';

const OWN_PASTES = 'dialog,textarea,input:not([type=radio],[type=checkbox])';

/** Opens what is pasted or dropped anywhere on the page. The browser would go off to show a file. */
export function DropTarget(): VNode | null {
  const t = words.value;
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
      if (others.length > 0) notify(words.value.oneFileOnly);
      if (file) openFile(file);
    });
    addEventListener('paste', openPasted, { signal: lifetime.signal });
    return () => lifetime.abort();
  }, []);

  return isOver ? (
    <div class="drop-target">
      <p>{t.dropHere}</p>
    </div>
  ) : null;
}

/** A field or a dialog keeps its own pastes, and so does a screen that has taken this one. */
function openPasted({ clipboardData, defaultPrevented, target }: ClipboardEvent): void {
  if (defaultPrevented || (target as Element).closest?.(OWN_PASTES)) return;
  const text = clipboardData?.getData('text');
  // A spreadsheet also copies a picture of its cells.
  const file = text?.includes('\t') ? undefined : clipboardData?.files[0];
  if (file || text) openFile(file ?? new File([text ?? ''], ''));
}
