import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { startMenuOpen } from '../shell/overlay.ts';
import { hrefTo } from '../shell/routing/router.ts';
import { Button, PixelImage } from '../shell/ui/index.ts';
import { appIcon } from './icons.ts';
import { install } from './offline.ts';
import { listPrograms } from './programs.ts';
import { words } from './words.ts';

export function StartMenu(): VNode {
  const t = words.value;
  const isOpen = startMenuOpen.value;
  const installApp = install.value;
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (isOpen && root.current ? operate(root.current) : undefined), [isOpen]);
  const close = (): void => {
    startMenuOpen.value = false;
  };

  return (
    <div ref={root} class="start">
      <Button
        icon={appIcon}
        aria-label={t.startMenu}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onClick={() => {
          startMenuOpen.value = !isOpen;
        }}
      >
        <span data-text={t.start} />
      </Button>
      {isOpen && (
        <div class="start-menu">
          <div class="start-banner" aria-hidden="true">
            {t.app}
          </div>
          <div role="menu" aria-label={t.startMenu}>
            {listPrograms().map(({ name, title, icon }) => (
              <a key={name} role="menuitem" href={hrefTo(name)} onClick={close}>
                <PixelImage art={icon} />
                {title}
              </a>
            ))}
            {installApp && (
              <button type="button" role="menuitem" onClick={installApp}>
                <PixelImage art={appIcon} />
                {t.install}
              </button>
            )}
          </div>
        </div>
      )}
    </div>
  );
}

/** Gives the open menu its keys, and closes it when attention goes elsewhere. */
function operate(root: HTMLElement): () => void {
  const listItems = (): HTMLElement[] => [...root.querySelectorAll<HTMLElement>('[role=menuitem]')];
  const lifetime = new AbortController();
  const { signal } = lifetime;

  function closeIfOutside({ target }: Event): void {
    if (target instanceof Node && !root.contains(target)) startMenuOpen.value = false;
  }

  function onKey(event: KeyboardEvent): void {
    if (event.key === 'Escape') {
      // The game behind the menu must not take this key as its own.
      event.preventDefault();
      event.stopPropagation();
      root.querySelector('button')?.focus();
      startMenuOpen.value = false;
    }
    const items = listItems();
    const current = items.findIndex((item) => item.matches(':focus'));
    const next = { ArrowUp: current - 1, ArrowDown: current + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    items.at(next % items.length)?.focus();
  }

  addEventListener('pointerdown', closeIfOutside, { signal, capture: true });
  addEventListener('focusin', closeIfOutside, { signal });
  root.addEventListener('keydown', onKey, { signal });
  listItems()[0]?.focus();
  return () => lifetime.abort();
}
