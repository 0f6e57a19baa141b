import { definition, GameError } from '@games/bomberman-core';
import { decodeText } from '../shell/files.ts';
import type { Opened, OpenedFile } from '../shell/game-module.ts';
import { looksLikeMap, openMap } from './editor/index.ts';
import { nextSeed } from './play/next-seed.ts';

export function openFile({ name, bytes }: OpenedFile): Opened | undefined {
  const text = decodeText(bytes);
  return /\.map$/i.test(name) || looksLikeMap(text) ? openInEditor(text) : undefined;
}

export function openLink(kind: string, text: string): Opened | undefined {
  return kind === 'map' ? openInEditor(text) : undefined;
}

/** The start screen opens, so that the player chooses what to play on the seed. */
export function openQuery({ seed, ...others }: Readonly<Record<string, string>>): Opened {
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) {
    throw new GameError('bad-options', `the address takes only "seed", got "${unknown}"`);
  }
  definition.parseOptions({ seed });
  nextSeed.set(seed);
  return { path: '' };
}

function openInEditor(text: string): Opened {
  openMap(text);
  return { path: 'editor' };
}
