import { createPortal, type VNode } from 'preact';
import { useLive } from '../shell/live.ts';
import { announcement, dismiss, type Notice, notices } from '../shell/notices.ts';
import { openDialogs } from '../shell/overlay.ts';
import { crossGlyph } from '../shell/ui/glyphs.ts';
import { Button, PixelImage } from '../shell/ui/index.ts';
import { words } from '../shell/words.ts';
import { warningIcon } from './icons.ts';

/** All that is outside a modal dialog is dead to pointers and screen readers, so these move in. */
export function Notices(): VNode {
  const dialog = useLive(openDialogs).at(-1);
  return dialog ? createPortal(<Messages key={dialog} />, dialog) : <Messages />;
}

function Messages(): VNode {
  const list = useLive(notices);
  const spoken = useLive(announcement);
  return (
    <>
      <div class="notices">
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
