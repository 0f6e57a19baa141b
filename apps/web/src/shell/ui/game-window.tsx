import type { ComponentChildren, VNode } from 'preact';
import { language } from '../i18n/language.ts';
import { findGame } from '../registry.ts';
import { Window } from './window.tsx';

interface GameWindowProps {
  game: string;
  /** Follows the game's name in the title. */
  subject?: string;
  class?: string;
  onClose?(): void;
  children: ComponentChildren;
}

/** The window of a game's screens, with the name and the icon that the game is registered under. */
export function GameWindow({ game, subject, ...rest }: GameWindowProps): VNode {
  const entry = findGame(game);
  const tongue = language.value;
  const title = [entry?.title[tongue], subject].filter(Boolean).join(': ');
  return <Window title={title} icon={entry?.icon} size="full" {...rest} />;
}
