import type { VNode } from 'preact';
import { splitRoute } from '../../routing/router.ts';
import { codeInRoute } from '../current.ts';
import { Home } from './home.tsx';
import { RoomScreen } from './room.tsx';
import './lobby.css';
import './room.css';

/** The screen for `online`, `online/<game>` or `room/<code>`. */
export function Screen({ route }: { route: string }): VNode {
  const [name, game] = splitRoute(route);
  const code = codeInRoute(route);
  if (code) return <RoomScreen key={code} code={code} />;
  return <Home key={route} game={game} hasBadCode={name === 'room'} />;
}
