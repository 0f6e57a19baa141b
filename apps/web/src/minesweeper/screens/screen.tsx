// Chooses the screen for a path under `#/minesweeper`.

import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { lazy } from '../../shell/ui/lazy.tsx';
import { current, resumeLastGame } from '../play/current.ts';
import { goTo } from '../routes.ts';
import { useContrast } from '../saves/settings.ts';
import { GameScreen } from './game-screen.tsx';
import { StartScreen } from './start-screen.tsx';
import './game.css';
import './start.css';
import './statistics.css';

const AnalysisScreen = lazy(async () => (await import('../analysis/screen.tsx')).AnalysisScreen);
const StatisticsScreen = lazy(
  async () => (await import('./statistics-screen.tsx')).StatisticsScreen,
);
const TrainerScreen = lazy(
  async () => (await import('../trainer/trainer-screen.tsx')).TrainerScreen,
);

export function Screen({ path }: { path: string }): VNode | null {
  const session = current.value;
  useContrast();
  useLayoutEffect(() => arrive(path), [path]);
  if (path === '') return <StartScreen />;
  if (path === 'statistics') return <StatisticsScreen />;
  if (path === 'analyse') return <AnalysisScreen />;
  if (path.startsWith('learn')) return <TrainerScreen path={path} />;
  return path === 'play' && session ? <GameScreen session={session} /> : null;
}

/** Resumes the game that an earlier visit left. With no game to show, it goes to the start. */
function arrive(path: string): void {
  if ((path !== '' && path !== 'play') || current.value) return;
  goTo(resumeLastGame({ evenIfFinished: path === 'play' }) ? 'play' : '', { replace: true });
}
