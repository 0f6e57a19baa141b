import type { ComponentChildren, VNode } from 'preact';
import { useLive } from '../../shell/live.ts';
import { findGame } from '../../shell/registry.ts';
import { Window } from '../../shell/ui/index.ts';
import { words } from '../words/index.ts';

interface FrameProps {
  subject?: string;
  class: string;
  children: ComponentChildren;
}

/** The window of every screen. */
export function Frame({ subject, ...rest }: FrameProps): VNode {
  const { title } = useLive(words);
  const icon = findGame('minesweeper')?.icon;
  return (
    <Window title={subject ? `${title}: ${subject}` : title} icon={icon} size="full" {...rest} />
  );
}
