import type { GameDefinition, GameTypes, openReplay } from '@games/minesweeper-core';
import type { ComponentType } from 'preact';
import type { Playback } from './replay/playback.ts';
import type { Store } from './store.ts';

/** What a file or a link turned out to hold: a replay to watch, or one of the game's own paths. */
export type Opened = { replay: unknown } | { path: string };

export interface OpenedFile {
  name: string;
  bytes: Uint8Array;
}

/** What a game's folder gives the shell. */
export interface GameModule<T extends GameTypes = GameTypes> {
  definition: GameDefinition<T>;
  /** The engine's own, so that the shell loads no engine. */
  openReplay: typeof openReplay;
  /** Its screens, by what follows its name in a route. `new`, `replay` and `link` are the shell's. */
  paths: readonly string[];
  Screen: ComponentType<{ path: string }>;
  ReplayBoard: ComponentType<{ playback: Playback<T> }>;
  /** Stands beside the board in the replay viewer. */
  ReplayPanel?: ComponentType<{ playback: Playback<T> }>;
  /** All that the game saves, for export and import. */
  stores: readonly Store<unknown>[];
  /** Returns nothing for a file that is not this game's, and throws for a broken one. */
  openFile(file: OpenedFile): Opened | undefined | Promise<Opened | undefined>;
  /** Opens what `linkTo` packed, in the same way. */
  openLink(kind: string, text: string): Opened | undefined;
  /** Opens `new?name=value&…`, or throws. */
  openQuery(query: Readonly<Record<string, string>>): Opened;
}
