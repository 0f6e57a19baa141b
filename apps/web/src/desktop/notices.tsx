import { createPortal, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { words } from '../shell/i18n/words.ts';
import { announcement, dismiss, type Notice, notices } from '../shell/notices.ts';
import { openDialogs } from '../shell/overlay.ts';
import { crossGlyph } from '../shell/ui/glyphs.ts';
import { Button, PixelImage } from '../shell/ui/index.ts';
import { warningIcon } from './icons.ts';

/** A modal dialog makes the rest of the page inert, so while one is open the notices move into it. */
export function Notices(): VNode {
  const dialog = openDialogs.value.at(-1);
  return dialog ? createPortal(<Messages key={dialog} />, dialog) : <Messages />;
}

function Messages(): VNode {
  const list = notices.value;
  return (
    <>
      <div class="notices">
        {list.map((notice) => (
          <NoticeBox key={notice} notice={notice} />
        ))}
      </div>
      <LiveRegion />
    </>
  );
}

/** Every Minesweeper click is announced, so this takes no render. */
function LiveRegion(): VNode {
  const region = useRef<HTMLDivElement>(null);
  // A new element each time, so that the same words are read out again.
  const say = ({ text }: { text: string }): void => {
    const line = document.createElement('p');
    line.textContent = text;
    region.current?.replaceChildren(line);
  };
  useLayoutEffect(() => announcement.subscribe(say), []);
  return <div class="visually-hidden" aria-live="polite" ref={region} />;
}

function NoticeBox({ notice }: { notice: Notice }): VNode {
  const t = words.value;
  const act = (): void => {
    dismiss(notice);
    notice.action?.run();
  };
  return (
    <div class="notice">
      {notice.kind !== 'info' && <PixelImage art={warningIcon} />}
      <div role="alert">
        <p>{notice.text}</p>
        {notice.action && <Button onClick={act}>{notice.action.label}</Button>}
      </div>
      <Button icon={crossGlyph} label={t.dismiss} onClick={() => dismiss(notice)} />
    </div>
  );
}
