import type { GameDefinition, GameResult, GameTypes } from '@games/kernel/contract';
import type { ComponentType } from 'preact';
import type { Playback } from './replay/playback.ts';
import type { Exportable } from './storage/codec.ts';

/** What a file or a link turned out to hold: a replay to watch, or one of the game's own paths. */
export type Opened = { replay: unknown } | { path: string };

export interface OpenedFile {
  name: string;
  bytes: Uint8Array;
}

/** What a game's folder gives the shell. */
export interface GameModule<T extends GameTypes = GameTypes> {
  definition: GameDefinition<T>;
  /** Starts a worker that calls `serveReplayChecks` with the game's definition. */
  createReplayWorker(): Worker;
  /** Its screens, by what follows its name in a route. `new`, `replay` and `link` are the shell's. */
  paths: readonly string[];
  Screen: ComponentType<{ path: string }>;
  ReplayBoard: ComponentType<{ playback: Playback<T> }>;
  /** Stands beside the board in the replay viewer. */
  ReplayPanel?: ComponentType<{ playback: Playback<T> }>;
  /** Says more of a replay's end than "Won", "Lost" or "Draw", such as who won. `names` are by seat. */
  describeResult?(
    result: GameResult,
    config: T['config'],
    names: readonly (string | undefined)[],
  ): string | undefined;
  /** All that the game saves, for export and import. */
  stores: readonly Exportable[];
  /** Lists its saved games and maps in the Saves window. */
  Saves?: ComponentType;
  /** Fetches its `OnlineGame`, if it can be played online. */
  loadOnline?(): Promise<{ default: object }>;
  /** Whether a file is surely this game's. A game without it is offered the files that none claims. */
  claimsFile?(file: OpenedFile): boolean;
  /** Throws if it cannot. For a file that is not the game's, the reason is `unknown-format`. */
  openFile(file: OpenedFile): Opened | Promise<Opened>;
  /** Opens what `linkTo` packed. Returns nothing for an unknown kind, and throws for broken text. */
  openLink(kind: string, text: string): Opened | Promise<Opened> | undefined;
  /** Opens `new?name=value&…`, or throws. */
  openQuery(query: Readonly<Record<string, string>>): Opened;
}
