import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { useLive } from '../shell/live.ts';
import { shellDialog } from '../shell/overlay.ts';
import { Viewer } from '../shell/replay/viewer.tsx';
import { watchedReplays } from '../shell/replay/watched.ts';
import { hrefTo, navigate } from '../shell/router.ts';
import { Button, PixelImage, Window } from '../shell/ui/index.ts';
import { words as shellWords } from '../shell/words.ts';
import { DropTarget } from './drop-target.tsx';
import { appIcon, warningIcon } from './icons.ts';
import { Notices } from './notices.tsx';
import { findProgram, listPrograms } from './programs.ts';
import { loading, type Screen, screen } from './screens.ts';
import { Taskbar } from './taskbar.tsx';
import { words } from './words.ts';

export function App(): VNode {
  const shown = useLive(screen);
  const isLoading = useLive(loading);
  const dialog = useLive(shellDialog);
  const running = shown.type === 'desktop' ? undefined : shown.name;
  // Nothing but a new screen is a reason to render a game again.
  const content = useMemo(
    () => (
      <Guard key={`${shown.type} ${running}`}>
        <Shown shown={shown} />
      </Guard>
    ),
    [shown],
  );
  return (
    <>
      <main class="work-area" aria-busy={isLoading}>
        <Icons running={running} />
        <div class="window-layer">{content}</div>
      </main>
      <Taskbar running={running} />
      <Notices />
      <DropTarget />
      {dialog}
    </>
  );
}

/** Beside a window they still take clicks; keyboards and screen readers have the start menu. */
function Icons({ running }: { running?: string }): VNode {
  const t = useLive(words);
  const list = useRef<HTMLElement>(null);
  const isCovered = running !== undefined;

  useLayoutEffect(() => {
    if (!isCovered) document.title = t.app;
  }, [isCovered, t]);
  // A closed window hands the focus to its icon.
  const lastRunning = useRef(running);
  useLayoutEffect(() => {
    const closed = isCovered ? undefined : lastRunning.current;
    if (closed) list.current?.querySelector<HTMLElement>(`[href="${hrefTo(closed)}"]`)?.focus();
    lastRunning.current = running;
  }, [running]);

  return (
    <nav ref={list} class="desktop-icons" aria-label={t.desktop} aria-hidden={isCovered}>
      {!isCovered && (
        <h1 class="app-logo wallpaper">
          <PixelImage art={appIcon} scale={4} />
          {t.app}
        </h1>
      )}
      {listPrograms().map(({ name, title, icon }) => (
        <a key={name} href={hrefTo(name)} draggable={false} tabIndex={isCovered ? -1 : undefined}>
          <PixelImage art={icon} scale={3} />
          <span class="desktop-label">{title}</span>
        </a>
      ))}
    </nav>
  );
}

function Shown({ shown }: { shown: Screen }): VNode | null {
  const t = useLive(shellWords);
  switch (shown.type) {
    case 'desktop':
      return null;
    case 'accessory':
      return <Accessory name={shown.name} />;
    case 'game':
      return <shown.module.Screen path={shown.path} />;
    case 'replay':
      return <WatchedReplay name={shown.name} cameFrom={shown.cameFrom} />;
    case 'not-loaded':
      return <Failure message={t.gameNotLoaded} />;
  }
}

function Accessory({ name }: { name: string }): VNode | null {
  const program = findProgram(name);
  if (!program?.Content) return null;
  return (
    <Window title={program.title} icon={program.icon} class="accessory">
      <program.Content />
    </Window>
  );
}

function WatchedReplay({ name, cameFrom }: { name: string; cameFrom: string }): VNode | null {
  const watched = useLive(watchedReplays)[name];
  if (!watched) return null;
  return <Viewer key={watched} {...watched} onClose={() => navigate(cameFrom)} />;
}

/** Keeps the desktop alive when a screen throws. */
function Guard({ children }: { children: ComponentChildren }): ComponentChildren {
  const t = useLive(words);
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  return error ? <Failure message={t.crashed} /> : children;
}

function Failure({ message }: { message: string }): VNode {
  const t = useLive(words);
  return (
    <Window title={t.app} icon={warningIcon} class="accessory">
      <p role="alert">{message}</p>
      <div class="accessory-actions">
        <Button primary onClick={() => location.reload()}>
          {t.reload}
        </Button>
      </div>
    </Window>
  );
}
