import type { ComponentType } from 'preact';
import { language } from '../shell/i18n/language.ts';
import { onlineIcon } from '../shell/online/icon.ts';
import { games } from '../shell/registry.ts';
import type { PixelArt } from '../shell/stage/pixel-art.ts';
import { About, Replays, Settings } from './accessories.tsx';
import { aboutIcon, diskIcon, replayIcon, settingsIcon } from './icons.ts';
import { Saves } from './saves.tsx';
import { words } from './words.ts';

/** Something with an icon on the desktop and a line in the start menu. */
export interface Program {
  /** Its route. */
  name: string;
  title: string;
  icon: PixelArt;
  /** What an accessory shows in its window. A game, or online play, brings its own. */
  Content?: ComponentType;
}

/** In the current language. */
export function listPrograms(): Program[] {
  const t = words.value;
  return [
    ...games.map(({ name, title, icon }) => ({ name, title: title[language.value], icon })),
    { name: 'online', title: t.online, icon: onlineIcon },
    { name: 'replays', title: t.replays, icon: replayIcon, Content: Replays },
    { name: 'saves', title: t.saves, icon: diskIcon, Content: Saves },
    { name: 'settings', title: t.settings, icon: settingsIcon, Content: Settings },
    { name: 'about', title: t.about, icon: aboutIcon, Content: About },
  ];
}

export function findProgram(name: string): Program | undefined {
  return listPrograms().find((program) => program.name === name);
}
