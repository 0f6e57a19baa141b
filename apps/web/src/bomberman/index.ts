import { type BombermanTypes, definition, openReplay } from '@games/bomberman-core';
import { decodeText } from '../shell/files.ts';
import type { GameModule, Opened } from '../shell/game-module.ts';
import { Problem } from '../shell/problem.ts';
import { words as shellWords } from '../shell/words.ts';
import { openMap } from './editor/index.ts';
import { ReplayBoard, ReplayPanel } from './replay.tsx';
import { stores } from './saves/stores.ts';
import { Screen } from './screen.tsx';

function looksLikeMap(text: string): boolean {
  return text.includes('1') && !/[^\s#+.1-4dsteBRSK]/.test(text);
}

function openInEditor(text: string): Opened {
  openMap(text);
  return { path: 'editor' };
}

export default {
  definition,
  openReplay,
  Screen,
  ReplayBoard,
  ReplayPanel,
  stores,
  openLink(kind, text) {
    if (kind !== 'map') throw new Problem(shellWords.get().unknownContent);
    return openInEditor(text);
  },
  openFile({ name, bytes }) {
    const text = decodeText(bytes);
    return /\.(map|txt)$/i.test(name) || looksLikeMap(text) ? openInEditor(text) : undefined;
  },
} satisfies GameModule<BombermanTypes>;
