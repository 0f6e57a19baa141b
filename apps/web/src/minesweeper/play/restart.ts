import { announce } from '../../shell/notices.ts';
import { showFailure } from '../failure.ts';
import { nameBoard } from '../words/format.ts';
import { words } from '../words/index.ts';
import { current, replace } from './current.ts';
import { dealAgain } from './deal.ts';
import type { Session } from './session.ts';

/** Gives up a game for another of its type. If none can be dealt, the game stays as it is. */
export async function restart(session: Session): Promise<void> {
  const next = await dealAgain(session).catch(showFailure);
  if (!next || current.get() !== session) return;
  replace(next);
  announce(words.get().said.newGame(nameBoard(next.board, words.get())));
}
