import type { GameTypes } from '@games/minesweeper-core';
import type { GameModule } from './game-module.ts';
import type { Language } from './language.ts';
import type { PixelArt } from './pixel-art.ts';
import { Problem } from './problem.ts';
import { words } from './words.ts';

interface GameListing {
  /** Its route, and the `game` of its replays. */
  name: string;
  title: Record<Language, string>;
  icon: PixelArt;
  /** Files that end so are offered to this game first. */
  extensions?: readonly string[];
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
    try {
      // The shell hands a module nothing but what that module made, so its own types can go.
      return (await game.load()).default as unknown as GameModule;
    } catch (cause) {
      throw new Problem(words.get().gameNotLoaded, { cause });
    }
  }
  entries.push({ ...game, load });
}

export function findGame(name: unknown): GameEntry | undefined {
  return games.find((game) => game.name === name);
}
