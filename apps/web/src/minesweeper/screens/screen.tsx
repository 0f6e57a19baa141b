import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import { reportProblem } from '../../shell/problem.ts';
import { navigate } from '../../shell/router.ts';
import { beginOrResume, current, resume } from '../play/current.ts';
import { saves } from '../play/saves.ts';
import { parseBoardQuery } from '../play/shared-board.ts';
import { ROUTES } from '../routes.ts';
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

/** Opens the board that an address names, or resumes the game that an earlier visit left. */
function arrive(path: string): void {
  const [name, ...query] = path.split('?');
  if (path === 'statistics') return;
  if (name === 'new') openQuery(query.join('?'));
  else if (path === '' && current.get()) return;

  const [latest] = saves.get();
  if (!current.get() && latest && (latest.underWay || path === 'play')) resume(latest);
  if (path !== (current.get() ? 'play' : '')) {
    navigate(current.get() ? ROUTES.play : ROUTES.start, { replace: true });
  }
}

function openQuery(query: string): void {
  try {
    beginOrResume(parseBoardQuery(query));
  } catch (error) {
    reportProblem(error, 'link');
  }
}
