import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Problem } from '../shell/files/problem.ts';
import { words as shellWords } from '../shell/i18n/words.ts';
import { shellDialog } from '../shell/overlay.ts';
import { hrefTo, navigate } from '../shell/routing/router.ts';
import { Button, PixelImage, Window } from '../shell/ui/index.ts';
import { DropTarget } from './drop-target.tsx';
import { appIcon, warningIcon } from './icons.ts';
import { Notices } from './notices.tsx';
import { findProgram, listPrograms } from './programs.ts';
import { loading, type Screen, screen } from './screens.ts';
import { Taskbar } from './taskbar.tsx';
import { words } from './words.ts';

export function App(): VNode {
  const shown = screen.value;
  const isLoading = loading.value;
  const dialog = shellDialog.value;
  const running = shown.type === 'desktop' ? undefined : shown.name;
  return (
    <>
      <main class="work-area" aria-busy={isLoading}>
        <Icons running={running} />
        <div class="window-layer">
          <ErrorBoundary key={`${shown.type} ${running}`} shown={shown} />
        </div>
      </main>
      <Taskbar running={running} />
      <Notices />
      <DropTarget />
      {dialog}
    </>
  );
}

/** The desktop's icons. Behind a window they take clicks only: keyboards use the start menu. */
function Icons({ running }: { running?: string }): VNode {
  const t = words.value;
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
  const t = shellWords.value;
  switch (shown.type) {
    case 'desktop':
      return null;
    case 'accessory':
      return <Accessory name={shown.name} />;
    case 'game':
      return <shown.module.Screen path={shown.path} />;
    case 'replay':
      return (
        <shown.Viewer
          key={shown.replay}
          {...shown.replay}
          onClose={() => navigate(shown.cameFrom)}
        />
      );
    case 'online':
      return <shown.Screen route={shown.route} />;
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

/** Keeps the desktop alive when a screen throws. The next screen starts afresh. */
function ErrorBoundary({ shown }: { shown: Screen }): VNode {
  const t = words.value;
  const [error, reset] = useErrorBoundary((thrown) => console.error(thrown));
  useLayoutEffect(() => reset, [shown]);
  // A game is rendered again only when the screen changes.
  const content = useMemo(() => <Shown shown={shown} />, [shown]);
  if (!error) return content;
  return <Failure message={error instanceof Problem ? error.message : t.crashed} />;
}

function Failure({ message }: { message: string }): VNode {
  const t = words.value;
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
