import { GameError } from '@games/minesweeper-core';
import type { Opened } from '../shell/game-module.ts';
import { Problem } from '../shell/problem.ts';
import { beginOrResume } from './play/current.ts';
import { dealShared, parseBoardLink } from './play/shared-board.ts';
import { words } from './words/index.ts';

export async function openFile(file: { name: string; bytes: Uint8Array }): Promise<Opened> {
  const { parseFile } = await import('@games/minesweeper-core/formats');
  const parsed = parseFile(file.bytes, { name: file.name, TextDecoder });
  if (parsed.kind === 'recording') return { replay: parsed.replay };
  if (!parsed.layout) throw new Problem(words.get().files.noMines);
  const start = parsed.kind === 'board' ? parsed.start : undefined;
  beginOrResume(dealShared({ layout: parsed.layout }, start));
  return { path: 'play' };
}

export function openLink(kind: string, text: string): Opened {
  if (kind !== 'board') throw new GameError('bad-file', 'the link holds no board and no replay');
  beginOrResume(parseBoardLink(text));
  return { path: 'play' };
}
