import type { Opened, OpenedFile } from '../shell/game-module.ts';
import { Problem } from '../shell/problem.ts';
import { beginOrResume } from './play/current.ts';
import type { Session } from './play/session.ts';
import { dealShared, parseBoardLink, parseBoardQuery } from './play/shared-board.ts';
import { words } from './words/index.ts';

export async function openFile(file: OpenedFile): Promise<Opened> {
  const { parseFile } = await import('@games/minesweeper-core/formats');
  const parsed = parseFile(file.bytes, { name: file.name, TextDecoder });
  if (parsed.kind === 'recording') return { replay: parsed.replay };
  if (!parsed.layout) throw new Problem(words.get().files.noMines);
  const start = parsed.kind === 'board' ? parsed.start : undefined;
  return play(dealShared({ layout: parsed.layout }, start));
}

export function openLink(kind: string, text: string): Opened | undefined {
  return kind === 'board' ? play(parseBoardLink(text)) : undefined;
}

export function openQuery(query: Readonly<Record<string, string>>): Opened {
  return play(parseBoardQuery(query));
}

function play(session: Session): Opened {
  beginOrResume(session);
  return { path: 'play' };
}
