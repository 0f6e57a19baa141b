// The list of games. Each adds itself from its `register.ts`, and its code loads when first needed.

import type { GameTypes } from '@games/kernel/contract';
import { loadCode } from './files/problem.ts';
import type { GameModule } from './game-module.ts';
import type { Language } from './i18n/language.ts';
import type { PixelArt } from './stage/pixel-art.ts';

interface GameListing {
  /** Its route, and the `game` of its replays. */
  name: string;
  title: Record<Language, string>;
  icon: PixelArt;
  /** The files that it opens besides replays, as the Replays window lists them. */
  fileKinds?: Record<Language, [kind: string, formats: string][]>;
}

export interface GameEntry extends GameListing {
  /** Fetches the game's code. Throws a `Problem` when it cannot. */
  load(): Promise<GameModule>;
}

const entries: GameEntry[] = [];

export const games: readonly GameEntry[] = entries;

export function registerGame<T extends GameTypes>(
  game: GameListing & { load(): Promise<{ default: GameModule<T> }> },
): void {
  async function load(): Promise<GameModule> {
    // The shell gives a module only values that came from it, so the cast is safe.
    return (await loadCode(game.load())).default as unknown as GameModule;
  }
  entries.push({ ...game, load });
}

export function findGame(name: unknown): GameEntry | undefined {
  return games.find((game) => game.name === name);
}
