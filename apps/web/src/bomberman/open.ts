// What Bomberman opens from outside the app: maps in files and links, and a seed in an address.

import { definition, GameError } from '@games/bomberman-core';
import { decodeText } from '../shell/files/files.ts';
import type { Opened, OpenedFile } from '../shell/game-module.ts';
import { looksLikeMap, openMapText } from './editor/index.ts';
import { nextSeed } from './routes.ts';

export function claimsFile({ name, bytes }: OpenedFile): boolean {
  return /\.map$/i.test(name) || looksLikeMap(decodeText(bytes));
}

export function openFile({ bytes }: OpenedFile): Opened {
  return openInEditor(decodeText(bytes));
}

export function openLink(kind: string, text: string): Opened | undefined {
  return kind === 'map' ? openInEditor(text) : undefined;
}

/** The start screen opens, so that the player chooses what to play on the seed. */
export function openQuery({ seed, ...others }: Readonly<Record<string, string>>): Opened {
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) {
    throw new GameError('bad-options', `the address takes only "seed", got "${unknown}"`, {
      reason: 'unknown-key',
      field: 'address',
      value: unknown,
      allowed: ['seed'],
    });
  }
  definition.parseOptions({ seed });
  nextSeed.value = seed;
  return { path: '' };
}

function openInEditor(text: string): Opened {
  openMapText(text);
  return { path: 'editor' };
}
