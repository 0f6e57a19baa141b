// Sending an emote, and the lines that show emotes and the room's news for a few seconds.

import { EMOTES, type Emote } from '@games/netcode';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isForGame } from '../../keys.ts';
import { Button, PixelImage } from '../../ui/index.ts';
import type { RoomSession } from '../session.ts';
import { words } from '../words.ts';
import { EMOTE_ICONS } from './icons.ts';

/** For a button's `mousedown`. A game needs the focus for its keys. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}

export function EmotePicker({ session }: { session: RoomSession }): VNode {
  const t = words.value;
  const root = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);

  function send(emote: Emote): void {
    session.send({ type: 'emote', emote });
    if (root.current?.contains(document.activeElement))
      root.current.querySelector('button')?.focus();
    setOpen(false);
  }

  useLayoutEffect(() => {
    const lifetime = new AbortController();
    const { signal } = lifetime;
    const closeIfOutside = ({ target }: Event): void => {
      if (target instanceof Node && !root.current?.contains(target)) setOpen(false);
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === 'Escape') setOpen(false);
      const emote = EMOTES.find((_, index) => event.code === `Digit${index + 1}`);
      if (!emote || event.repeat || !isForGame(event, '[type="checkbox"]')) return;
      // The player may have bound this key in the game, whose listener may come after this one.
      setTimeout(() => event.defaultPrevented || send(emote));
    };
    addEventListener('pointerdown', closeIfOutside, { signal, capture: true });
    addEventListener('focusin', closeIfOutside, { signal });
    addEventListener('keydown', onKey, { signal });
    return () => lifetime.abort();
  }, [session]);

  return (
    <div ref={root} class="room-emotes">
      <Button
        icon={EMOTE_ICONS.hello}
        label={t.emote}
        aria-expanded={isOpen}
        onMouseDown={keepFocus}
        onClick={() => setOpen(!isOpen)}
      />
      {isOpen && (
        <div class="room-emote-list">
          {EMOTES.map((emote, index) => (
            <Button
              key={emote}
              icon={EMOTE_ICONS[emote]}
              aria-keyshortcuts={`${index + 1}`}
              onMouseDown={keepFocus}
              onClick={() => send(emote)}
            >
              {t.emotes[emote]}
              <span class="room-key" aria-hidden="true">
                {index + 1}
              </span>
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

export function News({ session }: { session: RoomSession }): VNode {
  return (
    <div class="room-news" role="log" aria-label={words.value.news.title}>
      {session.news.value.map((item) => (
        <p key={item}>
          {item.emote && <PixelImage art={EMOTE_ICONS[item.emote]} />}
          {item.text}
        </p>
      ))}
    </div>
  );
}
