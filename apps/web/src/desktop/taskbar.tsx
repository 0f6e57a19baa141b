import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { language } from '../shell/i18n/language.ts';
import { settings } from '../shell/settings.ts';
import { patch } from '../shell/storage/store.ts';
import { PixelImage } from '../shell/ui/index.ts';
import { findProgram } from './programs.ts';
import { loading } from './screens.ts';
import { StartMenu } from './start-menu.tsx';
import { words } from './words.ts';

const MINUTE_MS = 60_000;

export function Taskbar({ running }: { running?: string }): VNode {
  const t = words.value;
  const isLoading = loading.value;
  const program = findProgram(running ?? '');
  const other = language.value === 'en' ? 'pl' : 'en';
  return (
    <nav class="taskbar" aria-label={t.taskbar}>
      <StartMenu />
      {(program || isLoading) && (
        <span class="task" aria-hidden="true">
          {program && !isLoading && <PixelImage art={program.icon} scale={1} />}
          <span data-text={isLoading ? t.loading : program?.title} />
        </span>
      )}
      <div class="tray">
        <button
          type="button"
          class="language-switch"
          lang={other}
          title={t.otherLanguage}
          aria-label={`${language.value.toUpperCase()}: ${t.otherLanguage}`}
          onClick={() => patch(settings, { language: other })}
        >
          <span>{language.value.toUpperCase()}</span>
        </button>
        <Clock />
      </div>
    </nav>
  );
}

function Clock(): VNode {
  const [now, setNow] = useState(() => new Date());
  useLayoutEffect(() => {
    const timer = setTimeout(() => setNow(new Date()), MINUTE_MS - (now.getTime() % MINUTE_MS));
    return () => clearTimeout(timer);
  }, [now]);
  return <time>{now.toTimeString().slice(0, 'hh:mm'.length)}</time>;
}
