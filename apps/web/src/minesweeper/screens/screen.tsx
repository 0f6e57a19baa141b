import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import { current, resume } from '../play/current.ts';
import { saves } from '../play/saves.ts';
import { goTo } from '../routes.ts';
import { GameScreen } from './game-screen.tsx';
import { StartScreen } from './start-screen.tsx';
import { StatisticsScreen } from './statistics-screen.tsx';
import { useContrast } from './use-contrast.ts';
import './game.css';
import './start.css';
import './statistics.css';

export function Screen({ path }: { path: string }): VNode | null {
  const session = useLive(current);
  useContrast();
  useLayoutEffect(() => arrive(path), [path]);
  if (path === '') return <StartScreen />;
  if (path === 'statistics') return <StatisticsScreen />;
  return path === 'play' && session ? <GameScreen session={session} /> : null;
}

/** Resumes the game that an earlier visit left. With no game to show, it goes to the start. */
function arrive(path: string): void {
  if (path === 'statistics' || current.get()) return;
  const [latest] = saves.get();
  if (latest && (latest.underWay || path === 'play')) resume(latest);
  goTo(current.get() ? 'play' : '', { replace: true });
}
