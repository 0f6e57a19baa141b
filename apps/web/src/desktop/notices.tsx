import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useLive } from '../shell/live.ts';
import { announcement, dismiss, type Notice, notices } from '../shell/notices.ts';
import { crossGlyph } from '../shell/ui/glyphs.ts';
import { Button, PixelImage } from '../shell/ui/index.ts';
import { words } from '../shell/words.ts';
import { warningIcon } from './icons.ts';

export function Notices(): VNode {
  const list = useLive(notices);
  const spoken = useLive(announcement);
  const stack = useRef<HTMLDivElement>(null);

  // Shown anew as a popover, the stack rises above any dialog that is open.
  useLayoutEffect(() => {
    stack.current?.togglePopover?.(false);
    stack.current?.togglePopover?.(true);
  }, [list]);

  return (
    <>
      <div ref={stack} class="notices" popover="manual">
        {list.map((notice) => (
          <NoticeBox key={notice} notice={notice} />
        ))}
      </div>
      <div class="visually-hidden" aria-live="polite">
        {/* A new element each time, so that the same words are read out again. */}
        <p key={spoken.count}>{spoken.text}</p>
      </div>
    </>
  );
}

function NoticeBox({ notice }: { notice: Notice }): VNode {
  const t = useLive(words);
  return (
    <div class="notice">
      {notice.kind === 'error' && <PixelImage art={warningIcon} />}
      <div role="alert">
        <p>{notice.text}</p>
        {notice.detail && (
          <p class="notice-detail" lang="en">
            {notice.detail}
          </p>
        )}
      </div>
      <Button icon={crossGlyph} label={t.dismiss} onClick={() => dismiss(notice)} />
    </div>
  );
}
